import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { characters, type Character } from '../character/character';
import { pickEsoterics } from '../character/esoterics';
import { changePenalty } from '../character/harm';
import { clearMarks } from '../character/merits';
import type { GoalOf, Prepared } from './goal';
import type { CheckResult } from './pool';

type Restore = GoalOf<'restore'>;

export const restorable = (pc: Character) => [
  ...pc.merits.filter(({ marks }) => marks.value > 0),
  ...pc.injuries,
];

const patientOf = (gameState: SheetState, pc: Character, { patient }: Restore) =>
  patient === null ? pc : characters.get(gameState, patient);

/** WG-24: mending a merit costs an esoteric, whatever the dice then say. */
export function prepareRestore(gameState: SheetState, pc: Character, restore: Restore): Prepared {
  const patient = patientOf(gameState, pc, restore);
  const target =
    restorable(patient).find(({ id }) => id === restore.target) ??
    refuse(`${patient.name} has no marked merit or injury to restore.`);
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
  result: CheckResult,
) {
  const patient = patientOf(gameState, pc, restore);
  const amount = result === 'hit' ? 2 : 1;
  const merit = patient.merits.find(({ id }) => id === restore.target);
  return merit
    ? clearMarks(patient, merit, amount)
    : changePenalty(patient, restore.target ?? '', -amount);
}
