import { unique } from '@/rules/core/collections';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { isShown, type Thread } from '@/rules/core/journal/thread';
import { privateLog, type Sheets } from '@/rules/core/sheet/sheet';
import { db, END_OF_TIME, isSound, timelineKey, type HistoryRow, type SheetRow } from './database';

const threadsOf = (rows: HistoryRow[]) => rows.map((row) => row.thread);

function newestFirst(index: 'timelines' | 'rolledBy', id: SheetId) {
  return db.history
    .where(index)
    .between(timelineKey(id, ''), timelineKey(id, END_OF_TIME))
    .reverse();
}

export const storedDeviceMeta = () => db.meta.get('ledger');

export const damagedCount = () => db.damaged.count();

export const allSheetRows = () =>
  db.transaction('r', db.sheets, db.meta, async () => {
    const [rows, meta] = await Promise.all([db.sheets.toArray(), storedDeviceMeta()]);
    return { rows, revision: meta?.revision ?? 0 };
  });

/** The newest of all that involves a character or a table. */
export const historyPage = (id: SheetId, size: number): Promise<Thread[]> =>
  newestFirst('timelines', id)
    .filter(({ thread }) => isShown(thread))
    .limit(size)
    .toArray(threadsOf);

export const latestRolls = (id: SheetId, count: number): Promise<Thread[]> =>
  newestFirst('rolledBy', id).limit(count).toArray(threadsOf);

/** How far back to look. At a busy table, one device's last move may be long ago. */
const SEARCH_REACH = 300;

export function latestMatching(
  id: SheetId,
  matches: (thread: Thread) => boolean,
  count: number,
): Promise<Thread[]> {
  let seen = 0;
  return newestFirst('timelines', id)
    .until(() => ++seen > SEARCH_REACH)
    .filter(({ thread }) => matches(thread))
    .limit(count)
    .toArray(threadsOf);
}

export const threadsById = async (ids: ThreadId[]): Promise<Thread[]> =>
  (await db.history.bulkGet(ids)).flatMap((row) => row?.thread ?? []);

export const liveAmong = async (ids: string[]) =>
  (await db.journal.bulkGet(ids)).flatMap((row) => (row?.live ? [row.entry.id] : []));

export const openThreads = (game: string): Promise<Thread[]> =>
  db.history.where('openIn').equals(game).toArray(threadsOf);

export const awaitedThreads = (scene: string): Promise<Thread[]> =>
  db.history.where('awaitedIn').equals(scene).toArray(threadsOf);

/** Undone ones too. */
export const everyDependentOf = (id: ThreadId): Promise<Thread[]> =>
  db.history.where('thread.dependsOn').equals(id).toArray(threadsOf);

export const dependentsOf = async (id: ThreadId) =>
  (await everyDependentOf(id)).filter(({ undone }) => !undone);

const sheetsOf = (rows: readonly (SheetRow | undefined)[]): Sheets =>
  new Map(rows.flatMap((row) => (row && isSound(row) ? [[row.id, row.sheet]] : [])));

/** The sheets at these tables, their secrets included, and the notes of these characters. */
export async function sheetsAt(
  hosts: readonly SheetId[],
  noteOwners: readonly SheetId[],
): Promise<Sheets> {
  const logs = unique([...hosts, ...[...hosts, ...noteOwners].map(privateLog)]);
  const rows = await Promise.all(
    logs.map((log) => db.sheets.where('sheet.log').equals(log).toArray()),
  );
  return sheetsOf(rows.flat());
}

export const sheetsById = async (ids: SheetId[]) => sheetsOf(await db.sheets.bulkGet(ids));
