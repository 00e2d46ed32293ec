import type { MoveKind } from '@/rules/core/action/move';
import { CORE_MOVES } from '@/rules/core/moves';
import { adjustTokens, endSpell, payWrittenCost, spendHeldDie } from './abilities/feature-state';
import { endScene } from './abilities/renewing';
import { consume, invokeFeature, sufferForActing } from './abilities/use-feature';
import { answerAdvice } from './character/advice';
import { gainFeature, recallCard, vaultCard } from './character/cards';
import { saveCompanion } from './character/companion';
import {
  discardGear,
  equipWeapon,
  gainArmor,
  gainWeapon,
  stowWeapon,
  wearArmor,
} from './character/gear';
import { adjustGold, countItem, gainItem } from './character/inventory';
import { levelUp } from './character/levelling';
import { restParty, startProject, takeRest } from './character/rest';
import { saving } from './character/save-character';
import { markArmor, markTrack } from './character/tracks';
import { foes } from './foes/adversary';
import { rollForAdversary } from './foes/adversary-attack';
import { addAdversaryBonus, landFoeAbility } from './foes/adversary-roll';
import { environmentSaving } from './foes/environment';
import { invokeFoeAbility } from './foes/foe-abilities';
import {
  addCountdown,
  pauseCountdown,
  removeCountdown,
  revealCountdown,
  tickCountdown,
} from './gm/countdowns';
import { give } from './gm/giving';
import { clearAway, playFoeFeature, spotlightAdversary } from './gm/gm-moves';
import { bringIn, scenes } from './gm/preparation';
import { hearRoll, newSession, takeStartingFear } from './gm/session';
import { addGuest, moveSpotlight, setTokens, spendToken } from './gm/spotlight';
import { followDamage, hearMarks } from './harm/after-damage';
import { answers } from './harm/answers';
import { rollDamage } from './harm/attack';
import { sendDamage } from './harm/attempts';
import { addDamageBonus, aimDamage, rollWrittenDice } from './harm/damage-roll';
import { avoidDeath, blazeOfGlory, riskItAll, splitWinnings } from './harm/death';
import { damageAdversary } from './harm/foe-harm';
import { takeDamage } from './harm/harm';
import { addHeldDie, changeWithFeature, finishAbility } from './roll/after-roll';
import { rollDuality } from './roll/begin-duality';
import {
  addDualityBonus,
  aimDuality,
  callDuality,
  dualityRolls,
  hearChosenRoll,
  judgeInSecret,
} from './roll/duality-roll';
import { helpAnAlly } from './roll/help';
import { leadGroup, reportSupport, startGroupRoll, supportGroup } from './team/group-roll';
import { lendToRoll, shieldAlly } from './team/stepping-in';
import {
  addTagTeamBonus,
  callTagTeam,
  chooseInTagTeam,
  joinTagTeam,
  reportInTagTeam,
  rollInTagTeam,
  startTagTeam,
} from './team/tag-team';

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
  ...answers.moves,
  dualityRolls.keep,
  ...saving.moves,
  ...foes.moves,
  ...environmentSaving.moves,
  invokeFeature,
  adjustTokens,
  spendHeldDie,
  endSpell,
  payWrittenCost,
  spendToken,
  setTokens,
  moveSpotlight,
  addGuest,
  blazeOfGlory,
  finishAbility,
  followDamage,
  hearMarks,
  lendToRoll,
  shieldAlly,
  sufferForActing,
  endScene,
  saveCompanion,
  answerAdvice,
  avoidDeath,
  riskItAll,
  splitWinnings,
  helpAnAlly,
  addCountdown,
  tickCountdown,
  pauseCountdown,
  rollDuality,
  changeWithFeature,
  addHeldDie,
  addDualityBonus,
  callDuality,
  hearChosenRoll,
  judgeInSecret,
  recallCard,
  vaultCard,
  gainFeature,
  levelUp,
  equipWeapon,
  wearArmor,
  stowWeapon,
  discardGear,
  gainWeapon,
  gainArmor,
  gainItem,
  countItem,
  consume,
  adjustGold,
  takeRest,
  restParty,
  startProject,
  ...scenes.moves,
  bringIn,
  give,
  takeStartingFear,
  markArmor,
  markTrack,
  rollForAdversary,
  addAdversaryBonus,
  spotlightAdversary,
  playFoeFeature,
  invokeFoeAbility,
  landFoeAbility,
  revealCountdown,
  removeCountdown,
  clearAway,
  newSession,
  hearRoll,
  startTagTeam,
  rollInTagTeam,
  reportInTagTeam,
  joinTagTeam,
  chooseInTagTeam,
  addTagTeamBonus,
  callTagTeam,
  takeDamage,
  damageAdversary,
  rollDamage,
  addDamageBonus,
  aimDamage,
  aimDuality,
  rollWrittenDice,
  sendDamage,
  startGroupRoll,
  supportGroup,
  reportSupport,
  leadGroup,
];
