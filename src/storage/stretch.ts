import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { orderOf, sheetsTouchedBy, type Entry } from '@/rules/core/journal/entry';
import { moveRecordSchema } from '@/rules/core/journal/move-record';
import { hostOf } from '@/rules/core/sheet/sheet';
import { startOfChange, widenedStart, type Stretch } from '@/rules/core/undo/steps';
import { threadEntries } from './append';
import { db, END_OF_TIME, timelineKey } from './database';
import { dependentsOf, openThreads, sheetsAt } from './queries';
import { sheetsBefore } from './refold';

/** A change to the past replays every later move, and must not take for ever. */
const MAX_LATER_THREADS = 1000;

/** How far back Redo looks for an earlier move that has been undone since. */
const EARLIER_THREADS = 50;

/** The threads that have been played on at these tables since `from`. */
async function threadsSince(hosts: readonly SheetId[], from: string): Promise<ThreadId[]> {
  const since = (host: SheetId) =>
    db.history
      .where('timelines')
      .between(timelineKey(host, from), timelineKey(host, END_OF_TIME))
      .limit(MAX_LATER_THREADS + 1)
      .primaryKeys();
  const threads = unique((await Promise.all(hosts.map(since))).flat());
  if (threads.length > MAX_LATER_THREADS)
    refuse(
      `That is more than ${MAX_LATER_THREADS} moves back, too far to change. Mend the sheet by hand instead.`,
    );
  return threads;
}

const threadsBefore = (host: SheetId, from: string) =>
  db.history
    .where('timelines')
    .between(timelineKey(host, ''), timelineKey(host, from))
    .reverse()
    .limit(EARLIER_THREADS)
    .primaryKeys();

const hostsOf = (entries: readonly Entry[]) => unique(entries.map(({ log }) => hostOf(log)));

/** The threads that these entries follow from, or have kept a roll in. */
const threadsNamedBy = (entries: readonly Entry[]) =>
  entries.flatMap(({ dependsOn, move }) => [
    ...dependsOn,
    ...(v.is(moveRecordSchema, move) ? (move.lapsed ?? []) : []),
  ]);

/** Reads all that a replay needs, for new entries that void older ones. */
export async function readStretch(game: string, change: readonly Entry[]): Promise<Stretch> {
  const loaded = new Set<ThreadId>();
  const entries: Entry[] = [];
  async function load(threads: readonly ThreadId[]): Promise<void> {
    const unread = unique(threads).filter((id) => !loaded.has(id));
    for (const id of unread) loaded.add(id);
    entries.push(...(await threadEntries(unread)));
  }

  await load(change.map(({ thread }) => thread));
  let from = startOfChange(entries, change);
  const laterOnes = () => [...entries, ...change].filter((entry) => orderOf(entry) >= from);
  // Each pass may find an earlier start, or a character who went on to another table.
  for (let known = 0; known < loaded.size;) {
    known = loaded.size;
    const found = laterOnes();
    await load([...(await threadsSince(hostsOf(found), from)), ...threadsNamedBy(found)]);
    const start = widenedStart([...entries, ...change], from);
    if (start < from) known = 0;
    from = start;
  }

  const later = laterOnes();
  const hosts = hostsOf(later);
  const parents = unique(later.flatMap(({ dependsOn }) => dependsOn));
  const isRedo = change.some(({ event }) => event.type === 'redo');
  const [open, siblings, earlier, sheets] = await Promise.all([
    openThreads(game),
    Promise.all(parents.map(dependentsOf)),
    Promise.all(isRedo ? hosts.map((host) => threadsBefore(host, from)) : []),
    sheetsAt(
      hosts,
      later.map(({ actor }) => actor),
    ),
  ]);
  const here = [...open, ...siblings.flat()].filter(({ host }) => hosts.includes(host));
  await load([...here.map(({ id }) => id), ...earlier.flat()]);
  const touched = unique(later.flatMap(sheetsTouchedBy));
  return { from, entries, sheets: await sheetsBefore(sheets, touched, from) };
}
