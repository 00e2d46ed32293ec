import * as v from 'valibot';
import { groupBy } from '../collections';
import type { ThreadId } from '../ids';
import { inOrder, orderOf, type Entry } from '../journal/entry';
import { liveAcross } from '../journal/liveness';
import { moveRecordSchema, type MoveRecord } from '../journal/move-record';
import { isOfMove, isPlay } from '../journal/thread';
import type { Sheets } from '../sheet/sheet';

/** The part of the journal that a change to the past can affect. */
export interface Stretch {
  /** The order at which it starts. */
  from: string;
  /** As they were then. */
  sheets: Sheets;
  /** Every entry of each thread that has been played on since, or that such a thread refers to. */
  entries: readonly Entry[];
}

/** One action in a stretch, before and after the change. */
export interface Step {
  first: Entry;
  /** Its own thread. It may also have kept rolls in others. */
  thread: ThreadId;
  /** All that is stored of it, in every version. */
  stored: Entry[];
  liveBefore: Entry[];
  live: Entry[];
  /** Null if its move was not recorded, or the record is on another device. */
  record: MoveRecord | null;
}

const isInStep = (entry: Entry) => isOfMove(entry) || entry.event.type === 'restate';

/** Whether any of these is the move itself, and not a roll that the move kept. */
export const holdsMove = (entries: readonly Entry[]) => entries.some(({ event }) => !event.lapsed);

export function stepsIn({ from, entries }: Stretch, change: readonly Entry[]): Step[] {
  const all = inOrder([...entries, ...change]);
  const before = new Set(liveAcross(entries));
  const after = new Set(liveAcross(all));
  const played = all.filter((entry) => isInStep(entry) && orderOf(entry) >= from);
  return [...groupBy(played, ({ action }) => action).values()].flatMap((stored) => {
    const first = stored.find((entry) => isOfMove(entry) && !entry.event.lapsed) ?? stored[0];
    if (!first) return [];
    const record = v.safeParse(moveRecordSchema, stored.findLast(({ move }) => move)?.move);
    return {
      first,
      thread: first.thread,
      stored,
      liveBefore: stored.filter((entry) => isOfMove(entry) && before.has(entry)),
      live: stored.filter((entry) => isOfMove(entry) && after.has(entry)),
      record: record.success ? record.output : null,
    };
  });
}

/** The live moves from before the stretch, which its own may refer to. */
export const entriesBefore = ({ from, entries }: Stretch) =>
  liveAcross(entries).filter((entry) => isOfMove(entry) && orderOf(entry) < from);

/** The order of the earliest entry that starts or stops applying. */
export function startOfChange(entries: readonly Entry[], change: readonly Entry[]): string {
  const before = new Set(liveAcross(entries));
  const all = inOrder([...entries, ...change]);
  const after = new Set(liveAcross(all));
  const first = all.find((entry) => before.has(entry) !== after.has(entry)) ?? all.at(-1);
  return first ? orderOf(first) : '';
}

/** A stretch must not start inside an action, nor after a payout that one of its steps can replace. */
export function widenedStart(entries: readonly Entry[], from: string): string {
  const later = entries.filter((entry) => isPlay(entry) && orderOf(entry) >= from);
  const actions = new Set(later.map(({ action }) => action));
  const threads = new Set(later.map(({ thread }) => thread));
  const isNeeded = ({ action, thread, event }: Entry) =>
    actions.has(action) || (threads.has(thread) && event.roll?.stage === 'settled');
  const first = inOrder(entries).find(isNeeded);
  return first && orderOf(first) < from ? widenedStart(entries, orderOf(first)) : from;
}
