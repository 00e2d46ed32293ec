import type { GameRules } from '@/rules/core/game';
import { publicFoes } from './attempts';
import { challenges } from './challenge';
import { answers, MOVES } from './moves';
import { PENALTIES, SAVE_DICE } from './rulings';

export const lens: GameRules = {
  id: 'lens',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: {
    kind: challenges.id,
    answers: (roll, call) => challenges.parse(roll).state.setup.quality === call,
  },
  answers,
  foes: publicFoes,
  rulings: [PENALTIES, SAVE_DICE],
};
