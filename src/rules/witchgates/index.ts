import type { GameRules } from '../core/game';
import { BASE_TRACK, GLANCE_FACES, ZERO_DICE } from './rulings';

export const witchgates: GameRules = {
  id: 'witchgates',
  version: 1,
  openRolls: [],
  rulings: [BASE_TRACK, GLANCE_FACES, ZERO_DICE],
};
