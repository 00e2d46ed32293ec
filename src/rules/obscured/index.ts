import type { GameRules } from '../core/game';
import { CANCELLING, LAST_DIE, REST_FATIGUE, TIES } from './rulings';

export const obscured: GameRules = {
  id: 'obscured',
  version: 1,
  openRolls: [],
  rulings: [CANCELLING, TIES, LAST_DIE, REST_FATIGUE],
};
