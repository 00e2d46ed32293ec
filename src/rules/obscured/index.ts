import type { GameRules } from '../core/game';
import { checks } from './check';
import { CANCELLING, LAST_DIE, REST_FATIGUE, TIES } from './rulings';

export const obscured: GameRules = {
  id: 'obscured',
  version: 1,
  openRolls: [],
  check: checks.id,
  rulings: [CANCELLING, TIES, LAST_DIE, REST_FATIGUE],
};
