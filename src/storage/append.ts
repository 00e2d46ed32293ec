import { groupBy, unique } from '@/rules/core/collections';
import { orderOf, sheetsTouchedBy, type Entry, type ThreadId } from '@/rules/core/entry';
import { liveIds } from '@/rules/core/liveness';
import { openRollsOf, summarise, type Thread } from '@/rules/core/thread';
import { db, timelineKey, type HistoryRow, type JournalRow } from './database';
import { earliestBySheet, refold } from './refold';

export interface Appended {
  threads: Thread[];
  /** Entries that no longer apply in full: see `refold`. */
  stranded: Entry[];
}

export const threadRows = (thread: ThreadId) =>
  db.journal.where('entry.thread').equals(thread).toArray();

/**
 * The one door into the journal, for entries of any age, in any order, known or not. Call it
 * inside a transaction: the caches must never be seen to disagree with the journal.
 */
export async function append(entries: readonly Entry[]): Promise<Appended> {
  const threads: Thread[] = [];
  const written: JournalRow[] = [];
  const flipped = new Set<string>();

  for (const [id, arriving] of groupBy(entries, (entry) => entry.thread)) {
    const stored = new Map((await threadRows(id)).map((row) => [row.entry.id, row]));
    const known = [...stored.values()].map((row) => row.entry);
    // A stored entry is never replaced.
    const all = [...new Map([...arriving, ...known].map((entry) => [entry.id, entry])).values()];
    const live = liveIds(all);
    for (const entry of all) {
      const row = stored.get(entry.id);
      const isLive = live.has(entry.id);
      if (row?.live !== isLive) written.push(journalRow(entry, isLive));
      if ((row?.live ?? false) !== isLive) flipped.add(entry.id);
    }
    const thread = summarise(all);
    if (thread) threads.push(thread);
  }
  await db.journal.bulkPut(written);
  await db.history.bulkPut(threads.map(historyRow));

  const stranded: Entry[] = [];
  for (const [id, from] of earliestBySheet(written.map((row) => row.entry))) {
    stranded.push(...(await refold(id, from, flipped)));
  }
  return { threads, stranded };
}

function journalRow(entry: Entry, live: boolean): JournalRow {
  const touches = sheetsTouchedBy(entry).map((id) => timelineKey(id, orderOf(entry)));
  return { entry, live, touches };
}

function historyRow(thread: Thread): HistoryRow {
  const keys = (ids: string[]) => unique(ids).map((id) => timelineKey(id, thread.order));
  const rollers = thread.rolls.map((roll) => roll.actor);
  // A table's timeline of rolls holds everyone's.
  const hosts = rollers.length > 0 ? [thread.host] : [];
  return {
    thread,
    timelines: keys(thread.involves),
    rolledBy: thread.undone ? [] : keys([...rollers, ...hosts]),
    ...(openRollsOf(thread).length > 0 && { openIn: thread.game }),
  };
}
