import { formatFormula } from '@/rules/core/dice/notation';
import {
  bonusStep,
  moveStep,
  offered,
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { addBonus, checks, damageAfter, rollDamage, setThreshold } from './check';
import { creaturesAt, findCreature } from './creature';
import { damageRolls } from './harm';
import { canReroll, hpRolls, rerollHp } from './hunter';

const THRESHOLD_NAMES = {
  proactive: 'Threshold',
  reactive: 'Threshold',
  opposed: 'Their total',
  attack: 'Hit Threshold',
};

function checkSteps({ dependents }: StepState, record: RollRecord): NextStep[] {
  const check = checks.parse(record);
  const { kind, rival, strike } = check.state.plan;
  const damage = dependents.length === 0 ? damageAfter(check) : null;
  return offered(
    damage &&
      moveStep(`Roll damage: ${formatFormula(damage)}`, rollDamage(record), {
        weight: 'main',
        sign: 'damage',
      }),
    !rival &&
      !strike?.victim && {
        kind: 'number',
        label: THRESHOLD_NAMES[kind],
        isNeeded: record.outcome === null,
        move: (value) => setThreshold(record, value),
      },
    bonusStep((notation) => addBonus(record, notation)),
  );
}

export function nextSteps(state: StepState, record: RollRecord): NextStep[] {
  if (damageRolls.is(record))
    return damageRolls.steps(record, creaturesAt(state, state.thread.host));
  if (!findCreature(state, record.actor)) return [];
  if (checks.is(record)) return checkSteps(state, record);
  if (!hpRolls.is(record)) return [];
  return record.dice.flatMap((die, at) =>
    canReroll(die) ? moveStep(`Reroll the ${die.face}`, rerollHp(record, at)) : [],
  );
}
