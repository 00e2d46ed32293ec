import { toSheetId, type LogId, type SheetId } from '../ids';

/** A counter that stays between 0 and its limit. A null limit is no limit. */
export interface Track {
  value: number;
  limit: number | null;
}

export interface Parts {
  fields: Record<string, unknown>;
  tracks: Record<string, Track>;
}

export interface Item extends Parts {
  id: string;
  list: string;
}

export interface Contents extends Parts {
  items: Item[];
}

/** A character, a table or a foe, as its effects folded. Games read it through `defineSheet`. */
export interface Sheet extends Contents {
  id: SheetId;
  game: string;
  kind: string;
  log: LogId;
  binned: boolean;
  /** The order of the effect that created it in its log. Lists sort by this. */
  arrived: string;
  /** The device that created it in its log. */
  device: string;
  /** The newest entry format and game version that have touched it. */
  format: number;
  gameVersion: number;
}

export type Sheets = ReadonlyMap<SheetId, Sheet>;

const PRIVATE = '/private';

/** The log that never leaves its owner's device. The owner's notes sheet has the same id. */
export const privateLog = (owner: SheetId): LogId => toSheetId(owner + PRIVATE);

export const isPrivate = (log: LogId) => log.endsWith(PRIVATE);

/** The table, or the character with no table, that a log belongs to. */
export const hostOf = (log: LogId): SheetId =>
  isPrivate(log) ? toSheetId(log.slice(0, -PRIVATE.length)) : log;

/** The sheet that holds the game session and the rulings for this one. */
export function hostSheet(sheets: Sheets, id: SheetId): Sheet | undefined {
  const sheet = sheets.get(id);
  return sheet && sheets.get(hostOf(sheet.log));
}

export function textField(sheet: Parts | undefined, field: string): string | null {
  const value = sheet?.fields[field];
  return typeof value === 'string' ? value : null;
}

export const nameOf = (sheet: Parts | undefined) => textField(sheet, 'name') ?? '';

export function sheetsIn(sheets: Sheets, log: LogId, kind: string): Sheet[] {
  return [...sheets.values()]
    .filter((sheet) => sheet.log === log && sheet.kind === kind && !sheet.binned)
    .sort(byArrival);
}

export const byArrival = (a: Sheet, b: Sheet) => (a.arrived < b.arrived ? -1 : 1);

export const roomOn = ({ value, limit }: Track) => (limit ?? Infinity) - value;

export const isFull = (track: Track) => roomOn(track) <= 0;

export const emptied = (track: Track): Track => ({ ...track, value: 0 });

export const filled = (limit: number): Track => ({ value: limit, limit });

export const boxes = (limit: number): Track => ({ value: 0, limit });

/** For an edit of a pool's size. What is left in it stays, as far as it fits, and a full one stays full. */
export const resized = (pool: Track, limit: number): Track => ({
  value: isFull(pool) ? limit : Math.min(pool.value, limit),
  limit,
});

/** The same for a track of marks: taking boxes away never fills it. */
export function withBoxLeft(before: Track, after: Track): Track {
  const limit = after.limit ?? Infinity;
  return !isFull(before) && before.value >= limit
    ? { ...after, value: Math.max(0, limit - 1) }
    : after;
}

/** The device that plays a character: the one that seated them, unless another has claimed them since. */
export const holderOfSheet = (sheet: Sheet) => textField(sheet, 'heldBy') ?? sheet.device;

/** See `giveUp`. */
export const isGivenUp = (sheet: Sheet) => sheet.fields.isGivenUp === true;

/** What is in the bin, with the characters of any table that is. */
export function binnedIn(sheets: Sheets): Sheet[] {
  return [...sheets.values()].filter(
    (sheet) => sheet.binned || (sheet.kind === 'character' && sheets.get(sheet.log)?.binned),
  );
}
