import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import type { ThreadId } from '@/rules/core/entry';
import type { SheetId } from '@/rules/core/sheet';
import { dependentsOf, historyPage, lastStanding, latestRolls } from '@/storage/queries';

// Each takes a character or a table, and gives undefined until the database has answered.

export const useLatestRolls = (id: SheetId, count: number) =>
  useLiveQuery(() => latestRolls(id, count), [id, count]);

/** What Undo would void. */
export const useLastStanding = (id: SheetId) => useLiveQuery(() => lastStanding(id), [id]);

export const useDependents = (id: ThreadId) => useLiveQuery(() => dependentsOf(id), [id]);

export const PAGE_SIZE = 30;

export function useHistory(id: SheetId) {
  const [size, setSize] = useState(PAGE_SIZE);
  // One more than is shown tells whether there is another page.
  const threads = useLiveQuery(() => historyPage(id, size + 1), [id, size]);
  return {
    threads: threads?.slice(0, size),
    showMore: threads && threads.length > size ? () => setSize(size + PAGE_SIZE) : null,
  };
}
