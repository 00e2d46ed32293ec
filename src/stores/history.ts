import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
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
import { useNotices } from './notices';

// Each takes a character or a table, and gives undefined until the database has answered.

/** A roll that this tab has just made is shown at once, without waiting for it to be read back. */
export function useLatestRolls(id: SheetId, count: number): Thread[] | undefined {
  const stored = useLiveQuery(() => latestRolls(id, count), [id, count]);
  const last = useNotices((notices) => notices.last);

  const [readBack, setReadBack] = useState(last);
  if (last !== readBack && stored?.some((thread) => last && thread.order >= last.order))
    setReadBack(last);
  const isAhead =
    last && last !== readBack && !last.undone && last.rolls.some(({ actor }) => actor === id);
  return stored && isAhead
    ? [last, ...stored.filter((thread) => thread.id !== last.id)].slice(0, count)
    : stored;
}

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
