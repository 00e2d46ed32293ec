import type { GameRules } from '@/rules/core/game';
import { publicFoes } from './attempts';
import { answersCall } from './check/calls';
import { checks } from './check/check';
import { answers, MOVES } from './moves';
import { BASE_TRACK, GLANCE_FACES, REFILLING, ZERO_DICE } from './rulings';

export const witchgates: GameRules = {
  id: 'witchgates',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: {
    kind: checks.id,
    answers: (roll, call) => answersCall(checks.parse(roll).state.plan, call),
    takesHelp: (roll) => !checks.parse(roll).state.plan.drawn.includes('professional'),
  },
  answers,
  foes: publicFoes,
  rulings: [BASE_TRACK, GLANCE_FACES, ZERO_DICE, REFILLING],
};
