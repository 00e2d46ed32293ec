import { groupBy, sameData, unique } from '../collections';
import { toEntryId, type ThreadId } from '../ids';
import { blankLike, RESTATED, type Entry } from '../journal/entry';
import type { Writer } from '../journal/to-entries';
import type { Step } from './steps';

// Entries never change. A move that now comes out differently is stored again, in its old place in
// the order, and its earlier version is voided.

const padded = (count: number) => String(count).padStart(4, '0');

/** Its entries sort straight after all that is stored of the step. */
export function restatingWriter({ first, stored }: Step, newId: () => string): Writer {
  const { id, stamp } = stored.at(-1) ?? first;
  const [original] = id.split(RESTATED);
  // The random part keeps two devices' versions apart.
  const version = `${original}${RESTATED}${padded(stored.length)}${newId().slice(-6)}`;
  let count = 0;
  return {
    device: first.device,
    time: first.time,
    action: first.action,
    nextPlace: () => ({ id: toEntryId(version + padded(count++)), stamp }),
  };
}

export const isPayout = ({ event }: Entry) => event.type === 'payout';

/** A change's running total is left out: an old Fear must not restate every later one. */
const outcomeOf = (entries: readonly Entry[]) =>
  entries
    .filter((entry) => !isPayout(entry) || entry.effects.length + entry.event.changes.length > 0)
    .map(({ thread, log, effects, assumes, event }) => ({
      thread,
      log,
      effects,
      assumes,
      title: event.title,
      roll: event.roll,
      attempt: event.attempt,
      answer: event.answer,
      changes: event.changes.map(({ who, text }) => [who, text]),
    }));

export const isSameOutcome = (a: readonly Entry[], b: readonly Entry[]) =>
  sameData(outcomeOf(a), outcomeOf(b));

/** The entries that make `fresh` the step's only live version. */
export function restatement(step: Step, fresh: readonly Entry[], newId: () => string): Entry[] {
  const { nextPlace } = restatingWriter(step, newId);
  // The voids go on entries of their own: on a payout, they would lapse when it was replaced.
  const stale = step.stored.filter((entry) =>
    step.live.some(({ thread }) => thread === entry.thread),
  );
  const voiding = [...groupBy(stale, ({ thread, log }) => `${thread} ${log}`).values()].flatMap(
    (entries): Entry[] =>
      entries.slice(0, 1).map((entry) => ({
        ...blankLike(entry),
        ...nextPlace(),
        // What the old version voided must stay void.
        voids: unique(entries.flatMap(({ id, voids }) => [id, ...voids])),
        event: { type: 'restate', title: entry.event.title, who: entry.event.who, changes: [] },
      })),
  );
  // If two devices restate the step at once, these keys let only one version apply.
  const keyed = fresh.map((entry, at) => ({
    ...entry,
    ...nextPlace(),
    once: entry.once ?? `${entry.action}${RESTATED}${at}`,
  }));
  return [...voiding, ...keyed];
}

/** The threads in which a move of their own has a new version. */
export const restatedIn = (entries: readonly Entry[]): ThreadId[] =>
  unique(
    entries.filter(({ id, move }) => move && id.includes(RESTATED)).map(({ thread }) => thread),
  );
