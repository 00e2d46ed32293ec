import { tryRule } from '@/rules/core/action/refusal';
import { isWaiting } from '@/rules/core/attempt/attempt';
import type { Die } from '@/rules/core/dice/dice';
import { formatFormula, type Formula } from '@/rules/core/dice/notation';
import { signed, times } from '@/rules/core/numbers';
import {
  aimStep,
  moveStep,
  offered,
  type MoveStep,
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { rollDamage, sufferDamage } from './attacks';
import { damageRolls, publicFoes } from './attempts';
import {
  aimAttack,
  challenges,
  chooseSacrifice,
  hasSucceeded,
  placementsWith,
  placeTweak,
  setRival,
  setTarget,
  topDie,
  tweaksWithTop,
  type Challenge,
  type Fortune,
} from './challenge';
import { characters, type Character } from './character';
import { RESULTS } from './successes';

/** LN-11: which die goes to its top face, and who pays. */
export interface FortuneForm {
  type: 'fortune';
  dice: { id: number; label: string }[];
  likeliest: number;
  payments: (die: number) => MoveStep[];
}

const nameOfDie = ({ sides, face }: Die) => `${face} (d${sides})`;

/** LN-5: each tweak that could go on more than one die. */
function placementSteps(record: RollRecord, roll: Challenge): NextStep[] {
  const places = [
    ...roll.dice.map((die, at) => ({ die: at, label: nameOfDie(die) })),
    { die: null, label: 'None' },
  ];
  return roll.state.tweaks.flatMap((tweak, at) => {
    const options = places
      .filter(({ die }) => placementsWith(roll, at, die).length > 0)
      .map(({ die, label }) => ({
        label,
        isChosen: die === tweak.die,
        move: placeTweak(record, at, die),
      }));
    const label = `${tweak.label} ${signed(tweak.value)} goes on`;
    return offered(options.length > 1 && { kind: 'choice', label, options });
  });
}

function fortuneStep(
  state: StepState,
  record: RollRecord,
  pc: Character,
): NextStep<FortuneForm> | false {
  const roll = challenges.parse(record);
  const dice = roll.dice
    .map((die, id) => ({ id, label: nameOfDie(die), isShort: die.dropped }))
    .filter(({ id }) => tryRule(() => tweaksWithTop(roll, id, '')).ok);
  const likeliest = dice.findLast(({ isShort }) => isShort) ?? dice[0];
  const patrons = characters.inLog(state, pc.log).filter(({ favor }) => favor.value > 0);

  function payments(die: number): MoveStep[] {
    const paying = (pool: Fortune['pool'], payer = pc.id) => topDie(record, die, { pool, payer });
    return [
      ...(pc.luck.value > 0 ? [moveStep('Spend 1 LUCK', paying('luck'), { weight: 'main' })] : []),
      moveStep('Gain 1 VOID', paying('void')),
      ...patrons.map(({ id, name }) => moveStep(`Spend 1 of ${name}’s FAVOR`, paying('favor', id))),
    ];
  }
  return (
    likeliest !== undefined && {
      kind: 'form',
      form: { type: 'fortune', dice, likeliest: likeliest.id, payments },
    }
  );
}

/** The damage dice of the attack that a defence has failed against. */
export function damageOwedBy(record: RollRecord): Formula | null {
  if (!challenges.is(record)) return null;
  const roll = challenges.parse(record);
  const hasFailed = !hasSucceeded(roll) && record.stage === 'settled' && record.outcome !== null;
  return hasFailed ? roll.state.setup.incoming : null;
}

function damageSteps(record: RollRecord, roll: Challenge): NextStep[] {
  const { purpose } = roll.state.setup;
  const hasHit = purpose === 'attack' && hasSucceeded(roll) && !isWaiting(roll);
  const incoming = damageOwedBy(record);
  return offered(
    hasHit &&
      moveStep('Roll damage', rollDamage(record), {
        weight: 'main',
        sign: 'damage',
        isRollersOwn: true,
      }),
    hasHit &&
      record.outcome === 'triumph' &&
      moveStep('Maximum damage', rollDamage(record, true), { isRollersOwn: true }),
    incoming &&
      moveStep(`Take its ${formatFormula(incoming)}`, sufferDamage(record), {
        weight: 'harmful',
        isRollersOwn: true,
      }),
  );
}

export function nextSteps(state: StepState, record: RollRecord): NextStep<FortuneForm>[] {
  if (damageRolls.is(record)) return damageRolls.steps(record);
  const pc = characters.find(state, record.actor);
  if (!challenges.is(record) || !pc) return [];

  const roll = challenges.parse(record);
  const isJudgedByFoes = roll.state.judges.length > 0;
  const isUnaimed =
    roll.state.setup.purpose === 'attack' && !isJudgedByFoes && state.dependents.length === 0;
  const isChoosing = record.awaits === 'choice';
  const rivals = times(RESULTS.length, (count) => ({
    label: String(count),
    isChosen: count === roll.state.rival,
    move: setRival(record, count),
  }));
  return offered(
    roll.state.setup.isOpposed && { kind: 'choice', label: 'Their successes', options: rivals },
    isChoosing &&
      moveStep('Succeed at a cost', chooseSacrifice(record, 'cost'), { weight: 'main' }),
    isChoosing && moveStep('Just fail', chooseSacrifice(record, 'fail')),
    ...(state.dependents.length === 0 ? damageSteps(record, roll) : []),
    ...(isJudgedByFoes ? [] : placementSteps(record, roll)),
    fortuneStep(state, record, pc),
    !isJudgedByFoes && {
      kind: 'number',
      label: 'Target Number',
      isNeeded: record.outcome === null,
      move: (target) => setTarget(record, target),
    },
    isUnaimed &&
      aimStep(publicFoes.targetsAt(state, state.thread.host), (foe) => aimAttack(record, foe)),
  );
}
