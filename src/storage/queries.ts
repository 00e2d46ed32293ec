import type { SheetId, ThreadId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { db, END_OF_TIME, isSound, timelineKey, type HistoryRow } from './database';

const threadsOf = (rows: HistoryRow[]) => rows.map((row) => row.thread);

function newestFirst(index: 'timelines' | 'rolledBy', id: SheetId) {
  return db.history
    .where(index)
    .between(timelineKey(id, ''), timelineKey(id, END_OF_TIME))
    .reverse();
}

export const allSheetRows = () => db.sheets.toArray();

/** The newest of all that involves a character or a table. */
export const historyPage = (id: SheetId, size: number): Promise<Thread[]> =>
  newestFirst('timelines', id).limit(size).toArray(threadsOf);

export const latestRolls = (id: SheetId, count: number): Promise<Thread[]> =>
  newestFirst('rolledBy', id).limit(count).toArray(threadsOf);

/** How far back to look for one device's last move. */
const UNDO_REACH = 300;

/** With a device, only what that one did: at a linked table, Undo must not take back someone else's move. */
export const lastStanding = (id: SheetId, device?: string): Promise<Thread | undefined> =>
  (device ? newestFirst('timelines', id).until(countTo(UNDO_REACH)) : newestFirst('timelines', id))
    .filter(({ thread }) => !thread.undone && (!device || thread.device === device))
    .first((row) => row?.thread);

function countTo(limit: number) {
  let count = 0;
  return () => ++count > limit;
}

export const threadById = async (id: ThreadId) => (await db.history.get(id))?.thread;

export const clashingThreads = () =>
  db.sheets.toArray((rows) =>
    rows.filter(isSound).flatMap(({ clashes }) => clashes.map(({ thread }) => thread)),
  );

export const liveAmong = async (ids: string[]) =>
  (await db.journal.bulkGet(ids)).flatMap((row) => (row?.live ? [row.entry.id] : []));

export const openThreads = (game: string): Promise<Thread[]> =>
  db.history.where('openIn').equals(game).toArray(threadsOf);

export const dependentsOf = (id: ThreadId): Promise<Thread[]> =>
  db.history
    .where('thread.dependsOn')
    .equals(id)
    .filter((row) => !row.thread.undone)
    .toArray(threadsOf);
