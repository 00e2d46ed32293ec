import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import { characters, type Character } from '../character/character';
import { pickEsoterics } from '../character/esoterics';
import { changePenalty } from '../character/harm';
import { clearMarks } from '../character/merits';
import { REFILLING } from '../rulings';
import { EFFECTS, shifted } from '../terms';
import type { GoalOf, Outcome, Prepared } from './goal';
import type { Plan } from './plan';
import type { CheckResult } from './pool';

type Restore = GoalOf<'restore'>;

export function restorable(gameState: SheetState, pc: Character) {
  const refills = ruled(REFILLING, rulingsAt(gameState, pc.id)) === 'refills';
  const marked = pc.merits.filter(
    ({ marks, kind }) => marks.value > 0 && (refills || kind !== 'temporary'),
  );
  return [...marked, ...pc.injuries];
}

/** WG-6, WG-24: a hit restores with a rank more of effect. */
export const restoringEffect = ({ effect }: Plan, result: CheckResult) =>
  shifted(EFFECTS, effect, result === 'hit' ? 1 : 0);

export const amountRestored = (plan: Plan, result: CheckResult) =>
  EFFECTS.indexOf(restoringEffect(plan, result));

function refuseRestoring({ name, merits }: Character): never {
  const isOnlyTemporary = merits.some(({ kind, marks }) => kind === 'temporary' && marks.value > 0);
  const ruling = isOnlyTemporary
    ? ' A temporary merit is restored only if the table rules so, under Settings.'
    : '';
  return refuse(`${name} has no marked merit or injury to restore.${ruling}`);
}

const patientOf = (gameState: SheetState, pc: Character, { patient }: Restore) =>
  patient === null ? pc : characters.get(gameState, patient);

/** WG-24: mending a merit costs an esoteric, whatever the dice then say. */
export function prepareRestore(gameState: SheetState, pc: Character, restore: Restore): Prepared {
  const patient = patientOf(gameState, pc, restore);
  const target =
    restorable(gameState, patient).find(({ id }) => id === restore.target) ??
    refuseRestoring(patient);
  const ids = restore.esoteric === null ? [] : [restore.esoteric];
  return {
    title: `Restore ${target.name}`,
    spent: 'marks' in target ? pickEsoterics(pc, ids, 1, 'Mending a merit') : [],
  };
}

export function restored(
  gameState: SheetState,
  pc: Character,
  restore: Restore,
  { plan, result }: Outcome,
) {
  const patient = patientOf(gameState, pc, restore);
  const amount = amountRestored(plan, result);
  const merit = patient.merits.find(({ id }) => id === restore.target);
  return merit
    ? clearMarks(patient, merit, amount)
    : changePenalty(patient, restore.target ?? '', -amount);
}
