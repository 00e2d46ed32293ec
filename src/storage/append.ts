import { Dexie } from 'dexie';
import { groupBy, unique } from '@/rules/core/collections';
import type { EntryId, SheetId, ThreadId } from '@/rules/core/ids';
import { inOrder, orderOf, sheetsTouchedBy, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import { withoutErased } from '@/rules/core/journal/erasure';
import { liveIds } from '@/rules/core/journal/liveness';
import { openRollsOf, summarise, type Thread } from '@/rules/core/journal/thread';
import { announceAppended } from './announcements';
import { db, readDeviceMeta, timelineKey, type HistoryRow, type JournalRow } from './database';
import { earliestBySheet, refold } from './refold';

export interface Appended {
  threads: Thread[];
  /** Those that were not already there. */
  added: Entry[];
  /** Entries that no longer apply in full: see `refold`. */
  stranded: Entry[];
}

export const threadRows = (thread: ThreadId) =>
  db.journal
    .where('entry.thread')
    .equals(thread)
    .toArray((rows) => rows.filter(({ entry }) => isEntry(entry)));

/** With more threads than this, it is quicker to list the known ones than to ask for each. */
const MANY_THREADS = 2000;
const ROWS_AT_ONCE = 2000;

async function storedRows(threads: ThreadId[]): Promise<JournalRow[]> {
  const known =
    threads.length > MANY_THREADS ? new Set(await db.journal.orderBy('entry.thread').keys()) : null;
  return (await Promise.all(threads.filter((id) => known?.has(id) ?? true).map(threadRows))).flat();
}

/** An id that is taken, even in another thread, keeps the entry that it has, unless that is damaged. */
async function unknownAmong(entries: readonly Entry[]): Promise<Entry[]> {
  const distinct = inOrder(entries.toReversed());
  const ids = distinct.map(({ id }) => id);
  const known =
    ids.length > MANY_THREADS ? new Set(await db.journal.toCollection().primaryKeys()) : null;
  const rows = await db.journal.bulkGet(ids.filter((id) => known?.has(id) ?? true));
  const taken = new Set(rows.flatMap((row) => (row && isEntry(row.entry) ? [row.entry.id] : [])));
  return distinct.filter(({ id }) => !taken.has(id));
}

/**
 * The one door into the journal, for entries of any age, in any order, known or not. Call it
 * inside a transaction: the caches must never be seen to disagree with the journal.
 */
export async function append(
  entries: readonly Entry[],
  onProgress?: (done: number) => void,
): Promise<Appended> {
  const [meta, unknown, rows] = await Promise.all([
    readDeviceMeta(),
    unknownAmong(entries),
    storedRows(unique(entries.map(({ thread }) => thread))),
  ]);
  const isNew = new Set(unknown.map(({ id }) => id));
  const added =
    meta.erased.length > 0
      ? inOrder(withoutErased(entries, new Set(meta.erased))).filter(({ id }) => isNew.has(id))
      : unknown;
  const arriving = groupBy(added, (entry) => entry.thread);
  const stored = groupBy(rows, (row) => row.entry.thread);

  const threads: Thread[] = [];
  const written: JournalRow[] = [];
  const flipped = new Set<EntryId>();
  for (const [id, fresh] of arriving) {
    const ofThread = [
      ...(stored.get(id) ?? []),
      ...fresh.map((entry) => ({ entry, live: undefined })),
    ];
    const all = ofThread.map((row) => row.entry);
    const live = liveIds(all);
    for (const { entry, live: was } of ofThread) {
      const isLive = live.has(entry.id);
      if (was !== isLive) written.push(journalRow(entry, isLive));
      if ((was ?? false) !== isLive) flipped.add(entry.id);
    }
    const thread = summarise(all);
    if (thread) threads.push(thread);
  }

  const put = (at: number) => [
    db.journal.bulkPut(written.slice(at, at + ROWS_AT_ONCE)),
    db.history.bulkPut(threads.slice(at, at + ROWS_AT_ONCE).map(historyRow)),
  ];
  for (let at = ROWS_AT_ONCE; at < written.length; at += ROWS_AT_ONCE) {
    await Promise.all(put(at));
    onProgress?.(at / written.length);
  }

  // Requests run in the order that they are made, so these need not wait for each other.
  const highestStamp = Math.max(meta.highestStamp, added.at(-1)?.stamp ?? 0);
  const writes = [
    ...put(0),
    db.meta.put({ ...meta, highestStamp, unsaved: meta.unsaved + added.length }),
  ];
  const refolding = [...earliestBySheet(written.map((row) => row.entry))].map(([id, from]) =>
    refold(id, from, flipped),
  );
  const [refolded] = await Promise.all([Promise.all(refolding), Promise.all(writes)]);
  onProgress?.(1);
  Dexie.currentTransaction.on('complete', () => announceAppended(added, refolded));
  return { threads, added, stranded: refolded.flatMap(({ stranded }) => stranded) };
}

function journalRow(entry: Entry, live: boolean): JournalRow {
  const touches = sheetsTouchedBy(entry).map((id) => timelineKey(id, orderOf(entry)));
  return { entry, live, touches };
}

function historyRow(thread: Thread): HistoryRow {
  const keys = (ids: SheetId[]) => unique(ids).map((id) => timelineKey(id, thread.order));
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
