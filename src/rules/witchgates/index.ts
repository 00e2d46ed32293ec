import type { GameRules } from '@/rules/core/game';
import { checks } from './check/check';
import { MOVES } from './moves';
import { BASE_TRACK, GLANCE_FACES, ZERO_DICE } from './rulings';

export const witchgates: GameRules = {
  id: 'witchgates',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: {
    kind: checks.id,
    callOf: (roll) => checks.parse(roll).state.plan.attribute,
    takesHelp: (roll) => !checks.parse(roll).state.plan.drawn.includes('professional'),
  },
  rulings: [BASE_TRACK, GLANCE_FACES, ZERO_DICE],
};
