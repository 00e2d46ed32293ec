import type { ThreadId } from '@/rules/core/entry';
import type { SheetId } from '@/rules/core/sheet';
import type { Thread } from '@/rules/core/thread';
import { db, END_OF_TIME, timelineKey, type HistoryRow } from './database';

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

export const lastStanding = (id: SheetId): Promise<Thread | undefined> =>
  newestFirst('timelines', id)
    .filter((row) => !row.thread.undone)
    .first((row) => row?.thread);

export const openThreads = (game: string): Promise<Thread[]> =>
  db.history.where('openIn').equals(game).toArray(threadsOf);

export const dependentsOf = (id: ThreadId): Promise<Thread[]> =>
  db.history
    .where('thread.dependsOn')
    .equals(id)
    .filter((row) => !row.thread.undone)
    .toArray(threadsOf);
