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
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Scope } from '../abilities/amount';
import { formatPrice } from '../abilities/costs';
import type { Usable } from '../abilities/in-play';
import { characters, type Character } from '../character/character';
import { addAdversaryBonus, adversaryRolls } from '../gm/adversary-roll';
import { publicFoes } from '../gm/public-foes';
import { playersAt } from '../gm/spotlight';
import { tables } from '../gm/table';
import {
  addDamageBonus,
  aimDamage,
  attackIn,
  damageRolls,
  rollDamage,
  type Attack,
  type DamageChoices,
} from '../harm/damage-roll';
import { risks, riskWinnings, splitWinnings } from '../harm/death';
import { addTagTeamBonus, callTagTeam, judgeTagTeam, tagTeams } from '../team/tag-team';
import {
  changeWithFeature,
  finishAbility,
  followDamage,
  occasionOfDealt,
  offersAfterDamage,
  pendingCast,
  standsApart,
} from './after-roll';
import { SIDES } from './duality';
import {
  addDualityBonus,
  aimDuality,
  awaitsFriend,
  callDuality,
  changesOn,
  dualityRolls,
  hearChosenRoll,
  judgeDuality,
  standsAlone,
  type DualityRoll,
} from './duality-roll';
import { changesSide, describeChange } from './roll-options';

export interface StrikeForm {
  type: 'damage';
  attack: Attack;
  moves: (choices: DamageChoices) => Move[];
}

/** DH-23: after Risk It All, the Hope die is shared between HP and Stress. */
export interface WinningsForm {
  type: 'winnings';
  won: number;
  likeliest: number;
  move: (hp: number) => Move;
}

/** An ability that is offered under a result, and has choices of its own. */
export interface AbilityForm {
  type: 'ability';
  pc: Character;
  usable: Usable;
  scope?: Scope;
}

export type DaggerheartForm = StrikeForm | WinningsForm | AbilityForm;
type Step = NextStep<DaggerheartForm>;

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

const keepOf = (record: RollRecord) =>
  dualityRolls.is(record) && record.stage !== 'settled' ? dualityRolls.keep(record) : null;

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
function verdictSteps(state: StepState, record: RollRecord): Step[] {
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

const abilityStep = (usable: Usable, move: Move, label = usable.name): Step =>
  moveStep(label, move, {
    cost: formatPrice(usable.ability.cost),
    sign: changesSide(usable) ? 'reroll' : undefined,
    isRollersOwn: true,
  });

const apartStep = (pc: Character, usable: Usable, scope?: Scope): Step => ({
  kind: 'form',
  form: { type: 'ability', pc, usable, scope },
  isRollersOwn: true,
});

function featureSteps(state: StepState, record: RollRecord, roll: DualityRoll): Step[] {
  const pc = characters.get(state, record.actor);
  const cast = pendingCast(state, roll);
  const keep = keepOf(record);
  // The GM's "failed" settles a roll, and only then can a feature that needs a failure be used.
  const isInTime = (usable: Usable) =>
    record.stage !== 'settled' || !changesSide(usable) || usable.ability.on?.includes('failed');
  const changes = changesOn(state, roll)
    .filter(isInTime)
    .map((usable) =>
      standsApart(usable)
        ? apartStep(pc, usable)
        : abilityStep(usable, changeWithFeature(record, usable.key), describeChange(usable)),
    );
  return offered(
    ...changes,
    cast &&
      !keep &&
      moveStep(`Go on with ${cast.name}`, finishAbility(record), {
        weight: 'main',
        isRollersOwn: true,
      }),
  );
}

function dealtSteps(state: StepState, record: RollRecord): Step[] {
  const pc = characters.find(state, record.actor);
  const roll = damageRolls.parse(record);
  const answers = state.thread.answers ?? [];
  if (!pc || roll.state.isWritten) return [];
  const { marked } = occasionOfDealt(roll, answers);
  return offersAfterDamage(pc, roll, answers).map((usable) =>
    standsApart(usable)
      ? apartStep(pc, usable, { marked })
      : abilityStep(usable, followDamage(record, usable.key)),
  );
}

const SIDE_NAMES = { hope: 'With Hope', fear: 'With Fear', critical: 'A critical' };

function dualitySteps(state: StepState, record: RollRecord): Step[] {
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

function damageSteps(state: StepState, record: RollRecord): Step[] {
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

function winningsStep(state: StepState, record: RollRecord): Step {
  const won = riskWinnings(record);
  const likeliest = Math.min(won, characters.get(state, record.actor).hp.value);
  return {
    kind: 'form',
    form: { type: 'winnings', won, likeliest, move: (hp) => splitWinnings(record, hp) },
  };
}

export function nextSteps(state: StepState, record: RollRecord): Step[] {
  if (damageRolls.is(record)) return damageSteps(state, record);
  if (adversaryRolls.is(record))
    return [
      ...verdictSteps(state, record),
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
