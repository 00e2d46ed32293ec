import { unique } from '../collections';
import type { EntryId, LogId, SheetId, ThreadId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import type { Effect } from '../sheet/effect';

/** Raise it, with a migration, whenever the meaning of a stored entry changes: see docs/data.md. */
export const FORMAT = 1;

/** One line of "what changed", worded when it happened. It is for display, and never applied. */
export interface Change {
  who: string;
  text: string;
  /** For a track: its name, the amount asked for, and its value afterwards. */
  track?: string;
  by?: number;
  now?: number;
  /** The sheet is not on this device, so a person passes the change on by voice. */
  spoken?: true;
}

export interface EntryEvent {
  type: string;
  title: string;
  who: string;
  changes: Change[];
  roll?: RollRecord;
  /** Undo stops here, so that tapping it too often cannot take a character away. */
  final?: true;
  /** Effects that were passed on by voice. A payout counts them as paid, and they are never applied. */
  told?: Effect[];
}

/** An immutable line of the journal. */
export interface Entry {
  format: number;
  game: string;
  gameVersion: number;
  id: EntryId;
  action: string;
  /** What History shows as one row and Undo voids as one: an action, or every stage of a roll. */
  thread: ThreadId;
  log: LogId;
  device: string;
  stamp: number;
  time: number;
  actor: SheetId;
  session: string | null;
  encounter: string | null;
  roll: string | null;
  voids: EntryId[];
  dependsOn: ThreadId[];
  /** Of the entries in a thread and log that share this key, the first unvoided one applies. */
  once: string | null;
  event: EntryEvent;
  effects: Effect[];
}

/** A string that sorts as (stamp, id) does, which is the order that every device folds in. */
export const orderOf = ({ stamp, id }: Pick<Entry, 'stamp' | 'id'>) =>
  `${String(stamp).padStart(16, '0')}:${id}`;

/** In folding order, with each id once. */
export function inOrder<T extends Entry>(entries: readonly T[]): T[] {
  const distinct = new Map(entries.map((entry) => [entry.id, entry]));
  return [...distinct.values()].sort((a, b) => a.stamp - b.stamp || (a.id < b.id ? -1 : 1));
}

export const sheetsTouchedBy = (entry: Entry): SheetId[] =>
  unique(entry.effects.map((effect) => effect.sheet));
