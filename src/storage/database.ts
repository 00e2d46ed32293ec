import { Dexie, type Table } from 'dexie';
import type { Portrait } from '@/formats/backup';
import type { ContentRow } from '@/rules/core/content';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import type { Thread } from '@/rules/core/journal/thread';
import type { Parts, Sheet } from '@/rules/core/sheet/sheet';
import { newId } from './ids';

/** The entry is the truth. The rest of its row can be rebuilt, as can sheets, history and checkpoints. */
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
  /** Costs that could not be paid in full: two devices spent the same thing while they were apart. */
  clashes: { order: string; thread: ThreadId }[];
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
  /** The fight, while one of its attempts waits for an answer. */
  awaitedIn?: string;
}

/** What this device knows of its own journal. There is one row. */
export interface DeviceMeta {
  key: 'ledger';
  device: string;
  highestStamp: number;
  /** How far the stamps that it has seen run ahead of its clock: see `stampAfter`. */
  clockLead?: number;
  /** Counts the changes to the journal, so that a tab can tell whether it has seen them all. */
  revision?: number;
  /** How many entries no backup holds. */
  unsaved: number;
  backedUp: number | null;
  /** Characters and tables that nothing may bring back unasked. */
  erased: SheetId[];
}

/** A table that this device shares with others. Its key is secret, so it goes into no backup. */
export interface Link {
  table: SheetId;
  game: string;
  role: 'gm' | 'player';
  /** This device. */
  device: string;
  /** Empty after a restore, until the player scans the GM's code again. */
  key: string;
  /** Null for a direct link. */
  relay: string | null;
  /** False once a player has left. */
  isOn: boolean;
  /** A player has left, and the GM has yet to hear of it. Its session runs until then. */
  isLeaving?: boolean;
  /** The latest stamp of this device's that is known to have arrived. */
  delivered: number;
  /** The devices that have joined as players. */
  players: string[];
}

export class Database extends Dexie {
  declare journal: Table<JournalRow, string>;
  declare sheets: Table<SheetRow, SheetId>;
  declare history: Table<HistoryRow, ThreadId>;
  declare checkpoints: Table<Folded, [SheetId, string]>;
  declare content: Table<ContentRow, string[]>;
  declare portraits: Table<Portrait, string>;
  /** Entries that cannot be read. They are kept, and exported, in case someone can mend them. */
  declare damaged: Table<{ key: string; data: unknown }, string>;
  declare links: Table<Link, SheetId>;
  declare meta: Table<DeviceMeta, string>;

  constructor(name: string) {
    // Strict durability: a change is on disk before the screen shows it.
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    // Versions differ only in their indexes, which Dexie adds and drops by itself.
    this.version(3).stores({
      journal: 'entry.id, entry.log, entry.thread, *touches',
      sheets: 'id, sheet.log',
      history: 'thread.id, *timelines, *rolledBy, *thread.dependsOn, openIn, awaitedIn',
      checkpoints: '[id+order]',
      content: '[game+pack+kind+id], game',
      portraits: 'id',
      damaged: 'key',
      links: 'table',
      meta: 'key',
    });
  }
}

export const db = new Database('tableside');

export const readDeviceMeta = async (): Promise<DeviceMeta> =>
  (await db.meta.get('ledger')) ?? {
    key: 'ledger',
    device: newId(),
    highestStamp: 0,
    unsaved: 0,
    backedUp: null,
    erased: [],
  };

export async function changeDeviceMeta(
  change: (meta: DeviceMeta) => Partial<DeviceMeta>,
): Promise<void> {
  const meta = await readDeviceMeta();
  await db.meta.put({ ...meta, ...change(meta) });
}

/** A cache row that has lost its shape would take every screen down with it. */
export function isSound({ id, sheet }: SheetRow): boolean {
  const isObject = (value: unknown) => typeof value === 'object' && value !== null;
  const hasParts = (parts: Parts | undefined) => isObject(parts?.fields) && isObject(parts?.tracks);
  return (
    hasParts(sheet) &&
    sheet.id === id &&
    typeof sheet.log === 'string' &&
    Array.isArray(sheet.items) &&
    sheet.items.every(hasParts)
  );
}

/** IndexedDB has no compound multi-entry index, so a sheet and an order share one string. */
export const timelineKey = (id: SheetId, order: string) => `${id}|${order}`;

/** Sorts after every order. */
export const END_OF_TIME = '~';
