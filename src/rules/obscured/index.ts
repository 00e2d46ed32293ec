import type { GameRules } from '@/rules/core/game';
import { checks } from './check';
import { publicFoes } from './combat';
import { answers, MOVES } from './moves';
import { CANCELLING, LAST_DIE, REST_FATIGUE, TIES } from './rulings';

export const obscured: GameRules = {
  id: 'obscured',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: {
    kind: checks.id,
    answers: (roll, call) => checks.parse(roll).state.plan.attribute === call,
  },
  answers,
  foes: publicFoes,
  rulings: [CANCELLING, TIES, LAST_DIE, REST_FATIGUE],
};
