import type { GameRules } from '@/rules/core/game';
import { challenges } from './challenge';
import { MOVES } from './moves';
import { PENALTIES, SAVE_DICE } from './rulings';

export const lens: GameRules = {
  id: 'lens',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: { kind: challenges.id, callOf: (roll) => challenges.parse(roll).state.setup.quality },
  rulings: [PENALTIES, SAVE_DICE],
};
