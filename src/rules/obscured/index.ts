import type { GameRules } from '@/rules/core/game';
import { checks } from './check';
import { MOVES } from './moves';
import { CANCELLING, LAST_DIE, REST_FATIGUE, TIES } from './rulings';

export const obscured: GameRules = {
  id: 'obscured',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: { kind: checks.id, callOf: (roll) => checks.parse(roll).state.plan.attribute },
  rulings: [CANCELLING, TIES, LAST_DIE, REST_FATIGUE],
};
