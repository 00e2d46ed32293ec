import { groupBy } from '../collections';
import type { EntryId, LogId } from '../ids';
import { inOrder, isUndo, RESTATED, type Entry } from './entry';

/**
 * Which of one thread's entries apply. An entry is voided by a later, unvoided entry in its own
 * log, so voiding a void restores, and no cycle can form.
 */
export function liveIds(thread: readonly Entry[]): Set<EntryId> {
  const voided = new Set<string>();
  const undoneLogs = new Set<LogId>();
  const unvoided: Entry[] = [];
  for (const entry of inOrder(thread).reverse()) {
    if (voided.has(`${entry.log} ${entry.id}`)) continue;
    // One device may restate a move while another undoes it, so the undo cannot have named it.
    if (undoneLogs.has(entry.log) && entry.id.includes(RESTATED)) continue;
    if (isUndo(entry)) undoneLogs.add(entry.log);
    for (const target of entry.voids) voided.add(`${entry.log} ${target}`);
    unvoided.unshift(entry);
  }

  const taken = new Set<string>();
  const live = new Set<EntryId>();
  for (const { id, log, once } of unvoided) {
    if (once !== null && taken.has(`${log} ${once}`)) continue;
    if (once !== null) taken.add(`${log} ${once}`);
    live.add(id);
  }
  return live;
}

/** The live entries of any number of threads, in folding order. */
export const liveAcross = (entries: readonly Entry[]): Entry[] =>
  inOrder([...groupBy(entries, ({ thread }) => thread).values()].flatMap(liveEntries));

export function liveEntries<T extends Entry>(thread: readonly T[]): T[] {
  const live = liveIds(thread);
  return inOrder(thread).filter(({ id }) => live.has(id));
}
