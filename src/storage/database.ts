import Dexie, { type Table } from 'dexie';
import type { ContentRow } from '@/rules/core/content';
import type { Entry, EntryId, ThreadId } from '@/rules/core/entry';
import type { Sheet, SheetId } from '@/rules/core/sheet';
import type { Thread } from '@/rules/core/thread';

/** The entry is the truth. The rest of its row, and the sheets, history and checkpoints, can be rebuilt. */
export interface JournalRow {
  entry: Entry;
  live: boolean;
  /** A timeline key for each sheet that it touches. */
  touches: string[];
}

/** A sheet folded up to and including the entry at `order`. */
export interface Folded {
  id: SheetId;
  order: string;
  sheet: Sheet | undefined;
}

export interface SheetRow extends Folded {
  sheet: Sheet;
  sinceCheckpoint: number;
  /** New with every write, so that screens can keep the sheets that did not change. */
  revision: string;
}

export interface HistoryRow {
  thread: Thread;
  /** Timeline keys: for all that it involves, and for each actor who rolled in it. */
  timelines: string[];
  rolledBy: string[];
  /** The game, while one of its rolls is not settled. */
  openIn?: string;
}

export class Database extends Dexie {
  declare journal: Table<JournalRow, EntryId>;
  declare sheets: Table<SheetRow, SheetId>;
  declare history: Table<HistoryRow, ThreadId>;
  declare checkpoints: Table<Folded, [SheetId, string]>;
  declare content: Table<ContentRow, string[]>;
  declare meta: Table<{ key: string; value: string }, string>;

  constructor(name: string) {
    // Strict durability: a change is on disk before the screen shows it.
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      journal: 'entry.id, entry.stamp, entry.thread, *touches',
      sheets: 'id, sheet.game',
      history: 'thread.id, *timelines, *rolledBy, *thread.dependsOn, openIn',
      checkpoints: '[id+order]',
      content: '[game+pack+kind+id], game',
      meta: 'key',
    });
  }
}

export const db = new Database('tableside');

/** IndexedDB has no compound multi-entry index, so a sheet and an order share one string. */
export const timelineKey = (id: SheetId, order: string) => `${id}|${order}`;

/** Sorts after every order. */
export const END_OF_TIME = '~';
