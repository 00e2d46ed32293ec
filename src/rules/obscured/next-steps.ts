import type { Move } from '@/rules/core/action/move';
import { formatFormula, type Formula } from '@/rules/core/dice/notation';
import {
  aimStep,
  bonusStep,
  moveStep,
  offered,
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { damageRolls } from './attempts';
import { addBonus, aimCheck, checks, damageAfter, rollDamage, setThreshold } from './check';
import { creatureOf, findCreature } from './creature';
import { forcedChecks, forcedDamage, rollForcedDamage } from './forced';
import { canReroll, hpRolls, rerollHp } from './hunter';
import { enemiesOf } from './targets';

const THRESHOLD_NAMES = {
  proactive: 'Threshold',
  reactive: 'Threshold',
  opposed: 'Their total',
  attack: 'Hit Threshold',
};

function damageStep(damage: Formula, move: Move): NextStep {
  if (damage.dice.length === 0 && damage.flat <= 0)
    return { kind: 'note', label: 'It deals no damage.' };
  const label =
    damage.dice.length > 0 ? `Roll damage: ${formatFormula(damage)}` : `Deal ${damage.flat} damage`;
  return moveStep(label, move, { weight: 'main', sign: 'damage', isRollersOwn: true });
}

function checkSteps(state: StepState, record: RollRecord): NextStep[] {
  const check = checks.parse(record);
  const { kind, rival, strike, targets, threshold } = check.state.plan;
  const { dependents } = state;
  const isJudgedByHand = !rival && !strike?.victim && targets.length === 0;
  const damage = dependents.length === 0 ? damageAfter(check) : null;
  return offered(
    damage && damageStep(damage, rollDamage(record)),
    isJudgedByHand && {
      kind: 'number',
      label: THRESHOLD_NAMES[kind],
      isNeeded: record.outcome === null,
      move: (value) => setThreshold(record, value),
    },
    bonusStep((notation) => addBonus(record, notation)),
    strike &&
      isJudgedByHand &&
      threshold === null &&
      dependents.length === 0 &&
      aimStep(enemiesOf(state, creatureOf(state, record.actor)), (target) =>
        aimCheck(record, target),
      ),
  );
}

export function nextSteps(state: StepState, record: RollRecord): NextStep[] {
  if (damageRolls.is(record)) return damageRolls.steps(record);
  if (!findCreature(state, record.actor)) return [];
  if (checks.is(record)) return checkSteps(state, record);
  if (forcedChecks.is(record)) {
    const damage = state.dependents.length === 0 ? forcedDamage(record) : null;
    return offered(damage && damageStep(damage, rollForcedDamage(record)));
  }
  if (!hpRolls.is(record)) return [];
  return record.dice.flatMap((die, at) =>
    canReroll(die) ? moveStep(`Reroll the ${die.face}`, rerollHp(record, at)) : [],
  );
}
