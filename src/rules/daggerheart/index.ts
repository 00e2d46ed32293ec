import type { GameRules } from '../core/game';
import { dualityRolls } from './duality-roll';
import { COINS, HELP_DICE, MASSIVE_DAMAGE, TAG_TEAM_FEAR } from './rulings';

export const daggerheart: GameRules = {
  id: 'daggerheart',
  version: 1,
  openRolls: [dualityRolls],
  check: dualityRolls.id,
  rulings: [TAG_TEAM_FEAR, HELP_DICE, MASSIVE_DAMAGE, COINS],
};
