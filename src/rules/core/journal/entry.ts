import type { Answer, Attempt } from '../attempt/attempt';
import { unique } from '../collections';
import type { EntryId, LogId, SheetId, ThreadId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import type { Assumption } from '../sheet/assumption';
import type { Effect } from '../sheet/effect';
import type { MoveRecord } from './move-record';

/** Raise it, with a migration, whenever the meaning of a stored entry changes: see docs/data.md. */
export const FORMAT = 1;

/** One line of "what changed", worded when it happened. It is for display, and never applied. */
export interface Change {
  who: string;
  /** The sheet that it is about. */
  sheet?: SheetId;
  text: string;
  /** For a track: its name, the amount asked for, and its value afterwards. */
  track?: string;
  by?: number;
  now?: number;
  /** The sheet is not on this device, so a person passes the change on by voice. */
  spoken?: true;
}

/** What an entry does to other entries of its thread. All the other types are play. */
type Bookkeeping = 'undo' | 'redo' | 'take-back' | 'restate';

// prettier-ignore
export type EventType =
  | Bookkeeping
  | 'answer' | 'aspect' | 'attack' | 'card' | 'claim' | 'combat' | 'concentration' | 'condition' | 'countdown'
  | 'create' | 'damage' | 'death' | 'delete' | 'duplicate' | 'edit' | 'experience' | 'feature'
  | 'flashback' | 'foe' | 'gear' | 'gold' | 'guest' | 'harm' | 'heal' | 'heard' | 'help' | 'injury'
  | 'item' | 'level' | 'loot' | 'merit' | 'notes' | 'order' | 'payout' | 'plan' | 'project' | 'request'
  | 'rest' | 'restore' | 'roll' | 'ruling' | 'salvaged' | 'scene' | 'seat' | 'session' | 'spell' | 'spotlight'
  | 'told' | 'track' | 'turn' | 'view';

export interface EntryEvent {
  type: EventType;
  title: string;
  who: string;
  changes: Change[];
  roll?: RollRecord;
  /** The attempt that it makes or changes, and an answer that it gives to one. */
  attempt?: Attempt;
  answer?: Answer;
  /** A device made it by itself, when an attempt or an answer arrived. */
  automatic?: true;
  /** It cannot be undone, so that tapping Undo too often cannot remove a character. */
  final?: true;
  /** Effects that were passed on by voice. A payout counts them as paid, and they are never applied. */
  told?: Effect[];
  /** It is part of a move in another thread: that move kept this open roll, or spared a target this damage. */
  lapsed?: true;
  /** For an undo: every thread that was undone in the same step. */
  together?: ThreadId[];
  /** For an undo that nobody asked for: another device had already changed what the move assumed. */
  clashed?: true;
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
  /** What must still be so for the effects to make sense. */
  assumes?: Assumption[];
  /** How to play its move again. One entry of each action has it: see `playMove`. */
  move?: MoveRecord;
}

/** In a restated entry's id, it follows the id of the entry that it sorts after. */
export const RESTATED = '~';

export const isUndo = ({ event }: Entry) => event.type === 'undo';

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

/** For a copy whose move must not be seen, or could not be played again. */
export function withoutMove(entry: Entry): Entry {
  const copy = { ...entry };
  delete copy.move;
  return copy;
}
/** An entry in the same thread and log that does nothing yet. */
export function blankLike(entry: Entry): Entry {
  const blank = {
    ...withoutMove(entry),
    roll: null,
    once: null,
    voids: [],
    dependsOn: [],
    effects: [],
  };
  delete blank.assumes;
  return blank;
}
