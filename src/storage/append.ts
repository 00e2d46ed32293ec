import { Dexie } from 'dexie';
import { awaitedIn } from '@/rules/core/attempt/awaiting';
import { groupBy, unique } from '@/rules/core/collections';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { leadAfter } from '@/rules/core/journal/clock';
import { inOrder, orderOf, sheetsTouchedBy, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import { withoutErased } from '@/rules/core/journal/erasure';
import { liveIds } from '@/rules/core/journal/liveness';
import { openRollsOf, rollersOf, summarise, type Thread } from '@/rules/core/journal/thread';
import { setAside } from '@/rules/core/undo/clash';
import { announceAppended } from './announcements';
import {
  db,
  readDeviceMeta,
  timelineKey,
  type DeviceMeta,
  type HistoryRow,
  type JournalRow,
  type SheetRow,
} from './database';
import { foldIn, refoldAfter } from './refold';

/** What one or more appends changed in the caches. */
export interface Written {
  /** Null for a sheet that has gone. */
  sheets: Map<SheetId, SheetRow | null>;
  threads: Thread[];
  /** The journal's revision before and after. */
  from: number;
  to: number;
}

export interface Appended extends Written {
  /** The entries that were not already there. */
  added: Entry[];
  /** Live entries whose assumptions no longer hold. */
  overtaken: Entry[];
}

export const threadRows = (thread: ThreadId) =>
  db.journal
    .where('entry.thread')
    .equals(thread)
    .toArray((rows) => rows.filter(({ entry }) => isEntry(entry)));

export const threadEntries = async (threads: readonly ThreadId[]): Promise<Entry[]> =>
  (await Promise.all(threads.map(threadRows))).flat().map((row) => row.entry);

/** With more threads than this, it is quicker to list the known ones than to ask for each. */
const MANY_THREADS = 2000;
const ROWS_AT_ONCE = 2000;

async function storedRows(threads: ThreadId[]): Promise<JournalRow[]> {
  const known =
    threads.length > MANY_THREADS ? new Set(await db.journal.orderBy('entry.thread').keys()) : null;
  return (await Promise.all(threads.filter((id) => known?.has(id) ?? true).map(threadRows))).flat();
}

/** The entries whose ids are not stored yet. A stored entry is replaced only if it is damaged. */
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
  return store(entries, { meta, unknown, rows }, onProgress);
}

/** The same, for entries that were made just now. Only the threads that they continue are read. */
export async function appendNew(
  entries: readonly Entry[],
  continued: ThreadId[],
  { meta, sheetRows }: Pick<Before, 'meta' | 'sheetRows'>,
): Promise<Appended> {
  const rows = continued.length > 0 ? await storedRows(continued) : [];
  return store(entries, { meta, sheetRows, unknown: inOrder(entries), rows });
}

/** What was stored before an append. */
interface Before {
  meta: DeviceMeta;
  /** The arriving entries that are not among it. */
  unknown: Entry[];
  /** Of the arriving entries' threads. */
  rows: JournalRow[];
  sheetRows?: ReadonlyMap<SheetId, SheetRow>;
}

async function store(
  entries: readonly Entry[],
  { meta, unknown, rows, sheetRows }: Before,
  onProgress?: (done: number) => void,
): Promise<Appended> {
  const isNew = new Set(unknown.map(({ id }) => id));
  const added =
    meta.erased.length > 0
      ? inOrder(withoutErased(entries, new Set(meta.erased))).filter(({ id }) => isNew.has(id))
      : unknown;
  const arriving = groupBy(added, (entry) => entry.thread);
  const stored = groupBy(rows, (row) => row.entry.thread);

  const threads: Thread[] = [];
  const written: JournalRow[] = [];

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
  const clockLead = leadAfter(meta, highestStamp, Date.now());
  const { revision = 0 } = meta;
  const writes = [
    ...put(0),
    db.meta.put({
      ...meta,
      highestStamp,
      clockLead,
      revision: revision + 1,
      unsaved: meta.unsaved + added.length,
    }),
  ];
  const refolding = foldIn(written, isNew, sheetRows);
  const [refolded] = await Promise.all([refolding, Promise.all(writes)]);
  onProgress?.(1);
  Dexie.currentTransaction.on('complete', () => announceAppended(added));
  return {
    sheets: new Map(refolded.map(({ id, row }) => [id, row])),
    threads,
    from: revision,
    to: revision + 1,
    added,
    overtaken: refolded.flatMap(({ overtaken }) => overtaken),
  };
}

/** For entries that were made elsewhere. A move that clashes with an earlier one is set aside. */
export async function merge(entries: readonly Entry[], onProgress?: (done: number) => void) {
  const { added, threads, overtaken } = await append(entries, onProgress);
  return { added, threads: [...threads, ...(await setClashesAside(overtaken))] };
}

/** Which of these entries' sheets still hold a clash, now that more has been stored. */
export async function stillOvertaken(doubted: readonly Entry[]): Promise<Entry[]> {
  const refolded = await refoldAfter(doubted);
  return refolded.flatMap(({ overtaken }) => overtaken);
}

export async function setClashesAside(overtaken: readonly Entry[]): Promise<Thread[]> {
  const threads: Thread[] = [];
  // One at a time, oldest first: setting one aside may clear a later clash on its sheets, or cause one.
  for (let clashes = inOrder(overtaken); clashes[0];) {
    const aside = await append(setAside(await threadEntries([clashes[0].thread])));
    const elsewhere = clashes
      .slice(1)
      .filter((entry) => !sheetsTouchedBy(entry).some((id) => aside.sheets.has(id)));
    clashes = inOrder([...elsewhere, ...aside.overtaken]);
    threads.push(...aside.threads);
  }
  return threads;
}

function journalRow(entry: Entry, live: boolean): JournalRow {
  const touches = sheetsTouchedBy(entry).map((id) => timelineKey(id, orderOf(entry)));
  return { entry, live, touches };
}

function historyRow(thread: Thread): HistoryRow {
  const scene = awaitedIn(thread);
  const keys = (ids: SheetId[]) => ids.map((id) => timelineKey(id, thread.order));
  return {
    thread,
    timelines: keys(thread.involves),
    rolledBy: keys(rollersOf(thread)),
    ...(openRollsOf(thread).length > 0 && { openIn: thread.game }),
    ...(scene !== undefined && { awaitedIn: scene }),
  };
}
