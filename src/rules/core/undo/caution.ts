import { sameData, unique } from '../collections';
import { inOrder, isUndo, sheetsTouchedBy, type Entry } from '../journal/entry';
import { liveAcross } from '../journal/liveness';
import type { Effect } from '../sheet/effect';
import { hostOf, type Sheet, type Sheets } from '../sheet/sheet';
import type { Step } from './steps';

// A step whose move cannot be played again says nothing of what it assumed: it is from before moves
// were recorded, or its record is in another device's private log. These are cautious guesses.

const contentsOf = (sheet: Sheet | undefined, withTracks: boolean) =>
  sheet && [sheet.log, sheet.binned, sheet.fields, sheet.items, withTracks && sheet.tracks];

/** Deleting, naming and picturing a character come out the same on any sheet. */
const readsNothing = (effect: Effect) =>
  effect.op === 'bin' ||
  (effect.op === 'set' && ['name', 'portrait', 'notes'].includes(effect.field));

/** Whether any sheet that the step is likely to have read is different now. */
export function mayHaveReadChange(
  entries: readonly Entry[],
  before: Sheets,
  after: Sheets,
): boolean {
  const effects = entries.flatMap((entry) => entry.effects);
  if (effects.every(readsNothing)) return false;
  const rolls = JSON.stringify(entries.map(({ event }) => event.roll?.state));
  const read = unique([
    ...entries.flatMap((entry) => [entry.actor, hostOf(entry.log), ...sheetsTouchedBy(entry)]),
    ...[...before.keys()].filter((id) => rolls.includes(`"${id}"`)),
  ]);
  // A table's own tracks, such as Fear, add up the same in any order.
  const isPlainDelta = effects.every(({ op }) => op === 'add');
  return read.some((id) => {
    const withTracks = !isPlainDelta || before.get(id)?.kind !== 'table';
    return !sameData(contentsOf(before.get(id), withTracks), contentsOf(after.get(id), withTracks));
  });
}

/** Whether a step is being redone, and an earlier move on the same sheets has been undone since it was. */
export function followsUndone({ first, live }: Step, journal: readonly Entry[]): boolean {
  const undoings = journal.filter(isUndo);
  const own = inOrder(undoings.filter(({ thread }) => thread === first.thread)).at(-1);
  if (!own) return false;
  const undoneSince = liveAcross(journal)
    .filter((entry) => isUndo(entry) && entry.stamp > own.stamp)
    .map(({ thread }) => thread);
  const touched = live.flatMap(sheetsTouchedBy);
  return journal.some(
    (entry) =>
      undoneSince.includes(entry.thread) &&
      entry.stamp < first.stamp &&
      sheetsTouchedBy(entry).some((id) => touched.includes(id)),
  );
}
