import { useEffect, useEffectEvent, useState } from 'react';
import { awaitedIn, isAimedAt } from '@/rules/core/attempt/awaiting';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { byOrder, isShown, openRollsOf, rollersOf, type Thread } from '@/rules/core/journal/thread';
import {
  awaitedThreads,
  dependentsOf,
  historyPage,
  latestMatching,
  latestRolls,
  liveAmong,
  openThreads,
  threadsById,
} from '@/storage/queries';
import { statesOf } from '@/storage/refold';
import type { Link } from './links';
import { readOrSay } from './reading';
import { useSheetsStore } from './sheets';
import { useThreads, useThreadsSoFar, type ThreadQuery } from './thread-lists';

// Most take a character or a table. All give undefined until the database has answered.

export const useLatestThreads = (id: SheetId, limit: number) =>
  useThreads({
    key: `history ${id} ${limit}`,
    load: () => historyPage(id, limit),
    matches: (thread) => thread.involves.includes(id) && isShown(thread),
    limit,
  });

export const useLatestRolls = (id: SheetId, limit: number) =>
  useThreads({
    key: `rolls ${id} ${limit}`,
    load: () => latestRolls(id, limit),
    matches: (thread) => rollersOf(thread).includes(id),
    limit,
  });

/** With a few in hand, Undo moves on to the next without waiting for the database. */
const STANDING_KEPT = 4;

/** A player's device has a part in a move that it began or answered. The GM's also in one that it resolved. */
const hasPartIn = ({ device, answers = [] }: Thread, link: Link) =>
  device === link.device ||
  answers.some(
    (answer) => answer.device === link.device && (link.role === 'gm' || answer.by === 'choice'),
  );

/** What Undo would void. On a linked table, only what this device had a part in. */
export function useLastStanding(
  id: SheetId,
  link?: Link,
  hides?: ((thread: Thread) => boolean) | null,
): Thread | undefined {
  const isStanding = (thread: Thread) =>
    !thread.undone && isShown(thread) && (!link || hasPartIn(thread, link)) && !hides?.(thread);
  return useThreads({
    key: `standing ${id} ${link?.device ?? ''} ${hides ? 'seen' : 'all'}`,
    load: () => latestMatching(id, isStanding, STANDING_KEPT),
    matches: (thread) => thread.involves.includes(id) && isStanding(thread),
    limit: STANDING_KEPT,
    canWait: true,
  })?.[0];
}

/** A character's latest move, or the latest attempt on them. */
export function useLatestConcerning(id: SheetId, host: SheetId): Thread | undefined {
  const concerns = (thread: Thread) =>
    !thread.undone && (thread.actor === id || isAimedAt(thread, id));
  return useThreads({
    key: `concerning ${id}`,
    load: () => latestMatching(host, concerns, 1),
    matches: concerns,
    limit: 1,
  })?.[0];
}

export const useAwaitedThreads = (scene: string) =>
  useThreads({
    key: `awaited ${scene}`,
    load: async () => (await awaitedThreads(scene)).sort((a, b) => byOrder(b, a)),
    matches: (thread) => awaitedIn(thread) === scene,
  });

export const useThread = (id: ThreadId | null) =>
  useThreads({
    key: `thread ${id ?? ''}`,
    load: () => threadsById(id === null ? [] : [id]),
    matches: (thread) => thread.id === id,
  })?.[0];

export const useOpenThreads = (game: string) =>
  useThreads({
    key: `open ${game}`,
    load: () => openThreads(game),
    matches: (thread) => thread.game === game && openRollsOf(thread).length > 0,
  });

const dependentsQuery = (id: ThreadId): ThreadQuery => ({
  key: `dependents ${id}`,
  load: () => dependentsOf(id),
  matches: ({ dependsOn, undone }) => !undone && dependsOn.includes(id),
});

export const useDependents = (id: ThreadId) => useThreads(dependentsQuery(id));

export const useDependentsSoFar = (id: ThreadId) =>
  useThreadsSoFar({ ...dependentsQuery(id), canWait: true });

/** False once another tab or device has undone or redone it. */
export function useIsAsLeft(thread: Thread | undefined): boolean {
  const [stored] = useThreadsSoFar({
    key: `thread ${thread?.id}`,
    load: async () => (thread ? await threadsById([thread.id]) : []),
    matches: ({ id }) => id === thread?.id,
    canWait: true,
  });
  return !stored || stored.undone === thread?.undone;
}

export const PAGE_SIZE = 30;

export function useHistory(id: SheetId) {
  const [size, setSize] = useState(PAGE_SIZE);
  // One more than is shown tells whether there is another page.
  const loaded = useLatestThreads(id, size + 1);
  // The shorter list stays on screen while the longer one loads.
  const [shorter, setShorter] = useState<Thread[]>();
  function showMore() {
    setShorter(loaded?.slice(0, size));
    setSize(size + PAGE_SIZE);
  }
  return {
    threads: loaded?.slice(0, size) ?? shorter,
    showMore: (loaded ? loaded.length > size : shorter) ? showMore : null,
  };
}

/** For what no store holds. It is read again whenever the journal changes. */
function useFromJournal<T>(key: string, read: () => Promise<T>): T | undefined {
  const revision = useSheetsStore((state) => state.revision);
  const [value, setValue] = useState<T>();
  const refresh = useEffectEvent(() => readOrSay(read).then(setValue));
  useEffect(() => void refresh(), [key, revision]);
  return value;
}

export const useLiveIds = (ids: string[]) => useFromJournal(ids.join(), () => liveAmong(ids));

export const useStatesOf = (id: SheetId, from: string, to: string) =>
  useFromJournal([id, from, to].join(), () => statesOf(id, from, to));

/** More than a character is likely to leave unfinished. */
const AIMED_KEPT = 5;

/** The latest attempts on a character, in this fight. */
export function useLatestAimedAt(id: SheetId, host: SheetId, scene: string): Thread[] | undefined {
  const matches = (thread: Thread) =>
    !thread.undone &&
    isAimedAt(thread, id) &&
    (thread.attempts ?? []).some((each) => each.scene === scene);
  return useThreads({
    key: `aimed ${id} ${scene}`,
    load: async () => (await historyPage(host, PAGE_SIZE)).filter(matches),
    matches,
    limit: AIMED_KEPT,
  });
}

/** Each sheet's states over one stretch, oldest first. */
export const useStatesOfEach = (ids: readonly SheetId[], from: string, to: string) =>
  useFromJournal([...ids, from, to].join(), () =>
    Promise.all(ids.map((id) => statesOf(id, from, to))),
  );
