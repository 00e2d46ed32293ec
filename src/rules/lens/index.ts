import type { GameRules } from '../core/game';
import { PENALTIES, SAVE_DICE } from './rulings';

export const lens: GameRules = {
  id: 'lens',
  version: 1,
  openRolls: [],
  rulings: [PENALTIES, SAVE_DICE],
};
