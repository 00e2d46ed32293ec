import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import type { ThreadId } from '@/rules/core/entry';
import type { SheetId } from '@/rules/core/sheet';
import {
  clashingThreads,
  dependentsOf,
  historyPage,
  lastStanding,
  latestRolls,
  liveAmong,
  openThreads,
  threadById,
} from '@/storage/queries';
import { statesOf } from '@/storage/refold';

// Each takes a character or a table, and gives undefined until the database has answered.

export const useLatestRolls = (id: SheetId, count: number) =>
  useLiveQuery(() => latestRolls(id, count), [id, count]);

/** What Undo would void. */
export const useLastStanding = (id: SheetId, device?: string) =>
  useLiveQuery(() => lastStanding(id, device), [id, device]);

export const useThread = (id: ThreadId | null) =>
  useLiveQuery(() => (id === null ? undefined : threadById(id)), [id]);

export const useOpenThreads = (game: string) => useLiveQuery(() => openThreads(game), [game]);

export const useClashes = () => useLiveQuery(clashingThreads, []) ?? [];

export const useLiveIds = (ids: string[]) => useLiveQuery(() => liveAmong(ids), [ids.join()]);

export const useDependents = (id: ThreadId) => useLiveQuery(() => dependentsOf(id), [id]);

export const PAGE_SIZE = 30;

export function useHistory(id: SheetId) {
  const [size, setSize] = useState(PAGE_SIZE);
  // One more than is shown tells whether there is another page.
  const threads = useLatestThreads(id, size + 1);
  return {
    threads: threads?.slice(0, size),
    showMore: threads && threads.length > size ? () => setSize(size + PAGE_SIZE) : null,
  };
}

export const useLatestThreads = (id: SheetId, count: number) =>
  useLiveQuery(() => historyPage(id, count), [id, count]);

export const useStatesOf = (id: SheetId, from: string, to: string) =>
  useLiveQuery(() => statesOf(id, from, to), [id, from, to]);
