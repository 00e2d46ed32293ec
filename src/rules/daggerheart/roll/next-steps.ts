import type { GameState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import { isWaiting } from '@/rules/core/attempt/attempt';
import { stillIn } from '@/rules/core/collections';
import {
  aimStep,
  bonusStep,
  groupStep,
  moveStep,
  offered,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { characters } from '../character/character';
import {
  addAdversaryBonus,
  adversaryRolls,
  castToLand,
  landFoeAbility,
} from '../foes/adversary-roll';
import { publicFoes } from '../foes/public-foes';
import { playersAt } from '../gm/spotlight';
import { tables } from '../gm/table';
import { attackIn, rollDamage, type Attack, type DamageChoices } from '../harm/attack';
import { addDamageBonus, aimDamage, damageRolls } from '../harm/damage-roll';
import { risks, riskWinnings, splitWinnings } from '../harm/death';
import { addTagTeamBonus, callTagTeam, judgeTagTeam, tagTeams } from '../team/tag-team';
import { actingSteps, dealtSteps, featureSteps, keepOf } from './ability-steps';
import { SIDES } from './duality';
import {
  addDualityBonus,
  aimDuality,
  awaitsFriend,
  callDuality,
  dualityRolls,
  hearChosenRoll,
  judgeDuality,
  standsAlone,
} from './duality-roll';
import type { DaggerheartForm, ResultStep } from './step-forms';

/** For a roll with no Difficulty: the GM's word on it. */
function callOf(record: RollRecord): ((success: boolean) => Move) | null {
  if (isWaiting(record)) return null;
  if (tagTeams.is(record)) {
    const isUnknown = judgeTagTeam(tagTeams.parse(record))?.success === null;
    return isUnknown ? (success) => callTagTeam(record, success) : null;
  }
  if (!dualityRolls.is(record)) return null;
  const roll = dualityRolls.parse(record);
  const isUnknown = standsAlone(roll) && judgeDuality(roll).success === null;
  return isUnknown ? (success) => callDuality(record, success) : null;
}

/** Going on to damage passes up any reroll. It does not say that the attack hit. */
export function goOnToDamage(record: RollRecord, choices?: DamageChoices): Move[] {
  const settle = keepOf(record);
  return [...(settle ? [settle] : []), rollDamage(record, choices)];
}

/** The attack that a roll makes, unless it has missed, waits for its verdict, or has dealt its damage. */
export function pendingAttack(gameState: GameState, record: RollRecord): Attack | null {
  const attack = attackIn(gameState, record);
  return attack?.success === false || isWaiting(record) || gameState.dependents.length > 0
    ? null
    : attack;
}

/** What follows from any roll that can be an attack, or can be called a success. */
function verdictSteps(state: StepState, record: RollRecord): ResultStep[] {
  const attack = pendingAttack(state, record);
  const call = callOf(record);
  const isAttack = attackIn(state, record) !== null;
  const moves = (choices: DamageChoices) => goOnToDamage(record, choices);
  return offered<DaggerheartForm>(
    attack && { kind: 'form', form: { type: 'damage', attack, moves }, isRollersOwn: true },
    call && moveStep(isAttack ? 'It hit' : 'Passed', call(true), { weight: 'minor', sign: 'yes' }),
    call && moveStep(isAttack ? 'Missed' : 'Failed', call(false), { weight: 'minor', sign: 'no' }),
  );
}

const SIDE_NAMES = { hope: 'With Hope', fear: 'With Fear', critical: 'A critical' };

function dualitySteps(state: StepState, record: RollRecord): ResultStep[] {
  const roll = dualityRolls.parse(record);
  const keep = keepOf(record);
  const weight = pendingAttack(state, record) ? undefined : 'main';
  const { aim, strike, purpose } = roll.state;
  const isUnaimed =
    purpose === 'action' &&
    strike &&
    aim.foes.length + aim.difficulties.length === 0 &&
    state.dependents.length === 0;
  const sides = SIDES.map((side) => moveStep(SIDE_NAMES[side], hearChosenRoll(record, side)));
  return offered(
    ...featureSteps(state, record, roll),
    keep && moveStep('Keep', keep, { weight, isRollersOwn: true }),
    awaitsFriend(roll) && groupStep('The chosen roll was', sides),
    ...verdictSteps(state, record),
    bonusStep((notation) => addDualityBonus(record, notation)),
    isUnaimed &&
      aimStep(publicFoes.targetsAt(state, state.thread.host), (foe) => aimDuality(record, foe)),
  );
}

function damageSteps(state: StepState, record: RollRecord): ResultStep[] {
  const { targets, isWritten } = damageRolls.parse(record).state;
  const table = isWritten ? tables.find(state, state.thread.host) : undefined;
  const isByCharacter = characters.find(state, record.actor) !== undefined;
  const inReach =
    table && (isByCharacter ? publicFoes.targetsAt(state, table.id) : playersAt(state, table));
  const untouched = inReach?.filter(({ id }) => stillIn(targets, id) === null) ?? [];
  return offered(
    ...dealtSteps(state, record),
    aimStep(untouched, (target) => aimDamage(record, target)),
    bonusStep((notation) => addDamageBonus(record, notation)),
  );
}

function winningsStep(state: StepState, record: RollRecord): ResultStep {
  const won = riskWinnings(record);
  const likeliest = Math.min(won, characters.get(state, record.actor).hp.value);
  return {
    kind: 'form',
    form: { type: 'winnings', won, likeliest, move: (hp) => splitWinnings(record, hp) },
  };
}

function landingSteps(state: StepState, record: RollRecord): ResultStep[] {
  const cast = castToLand(state, record);
  return offered(
    cast && moveStep(`Go on with ${cast.name}`, landFoeAbility(record), { weight: 'main' }),
  );
}

export function nextSteps(state: StepState, record: RollRecord): ResultStep[] {
  if (damageRolls.is(record)) return damageSteps(state, record);
  if (adversaryRolls.is(record))
    return [
      ...verdictSteps(state, record),
      ...landingSteps(state, record),
      ...actingSteps(state, record),
      bonusStep((notation) => addAdversaryBonus(record, notation)),
    ];
  if (!characters.find(state, record.actor)) return [];
  if (dualityRolls.is(record)) return dualitySteps(state, record);
  if (risks.is(record) && record.awaits) return [winningsStep(state, record)];
  if (tagTeams.is(record) && record.stage === 'settled')
    return [
      ...verdictSteps(state, record),
      bonusStep((notation) => addTagTeamBonus(record, notation)),
    ];
  return [];
}
