import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { byOrder, type Thread } from '@/rules/core/journal/thread';
import { afterPaint } from './after-paint';
import { readOrSay } from './reading';

/** A list of threads, newest first. */
export interface ThreadQuery {
  key: string;
  load: () => Promise<Thread[]>;
  /** The same question, asked of one thread. */
  matches: (thread: Thread) => boolean;
  limit?: number;
  /** The screen can be used without it, so it is read after the first frame. */
  canWait?: boolean;
}

/** The rolls and history that are on screen, by the key of their query. */
const useThreadLists = create<Partial<Record<string, Thread[]>>>(() => ({}));

/** Every empty list is this one, so that finding nothing draws nothing again. */
const NO_THREADS: Thread[] = [];

const watched = new Map<string, { query: ThreadQuery; watchers: number }>();

async function load({ key, load }: ThreadQuery): Promise<void> {
  const threads = await readOrSay(load);
  if (threads && watched.has(key))
    useThreadLists.setState({ [key]: threads.length > 0 ? threads : NO_THREADS });
}

function watch(query: ThreadQuery): () => void {
  const { key } = query;
  const watching = watched.get(key) ?? { query, watchers: 0 };
  watched.set(key, watching);
  if (++watching.watchers === 1) {
    if (query.canWait) afterPaint(() => void (watched.get(key) === watching && load(query)));
    else void load(query);
  }
  return () => {
    if (--watching.watchers > 0) return;
    watched.delete(key);
    useThreadLists.setState({ [key]: undefined });
  };
}

function useWatching(query: ThreadQuery): void {
  const start = useEffectEvent(() => watch(query));
  useEffect(() => start(), [query.key]);
}

/** Undefined until the database has answered. */
export function useThreads(query: ThreadQuery): Thread[] | undefined {
  useWatching(query);
  return useThreadLists((lists) => lists[query.key]);
}

/** Empty until the database has answered. */
export function useThreadsSoFar(query: ThreadQuery): Thread[] {
  useWatching(query);
  return useThreadLists((lists) => lists[query.key] ?? NO_THREADS);
}

/** Puts threads that were just written into the lists that they belong in. */
export function applyThreads(written: readonly Thread[]): void {
  const isWritten = ({ id }: Thread) => written.some((thread) => thread.id === id);
  for (const { query } of watched.values()) {
    const { key, matches, limit = Infinity } = query;
    const shown = useThreadLists.getState()[key];
    const arriving = written.filter(matches);
    if (!shown || (arriving.length === 0 && !shown.some(isWritten))) continue;

    const merged = [...shown.filter((thread) => !isWritten(thread)), ...arriving];
    const list = merged.sort((a, b) => byOrder(b, a)).slice(0, limit);
    // If a thread has left a full list, only the database knows which comes next.
    const oldest = shown.length === limit ? shown.at(-1) : undefined;
    const known = list.filter(({ order }) => !oldest || order >= oldest.order);
    useThreadLists.setState({ [key]: known });
    if (oldest && known.length < limit) void load(query);
  }
}

export const reloadThreads = () =>
  Promise.all([...watched.values()].map(({ query }) => load(query)));
