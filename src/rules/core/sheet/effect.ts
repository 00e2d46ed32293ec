import { upsert } from '../collections';
import type { LogId, SheetId } from '../ids';
import { clamp } from '../numbers';
import type { Contents, Item, Parts, Sheet, Track } from './sheet';

/** A sheet, or one item on it. */
export interface Address {
  sheet: SheetId;
  item?: string;
}

type PartsEffect = Address &
  (
    | { op: 'add'; track: string; by: number; cost?: true }
    | { op: 'limit'; track: string; limit: number | null }
    | { op: 'set'; field: string; value: unknown }
  );

export type Effect =
  | { op: 'create'; sheet: SheetId; kind: string; contents: Contents }
  | { op: 'remove'; sheet: SheetId }
  | { op: 'bin'; sheet: SheetId; binned: boolean }
  | { op: 'put'; sheet: SheetId; item: Item }
  | { op: 'drop'; sheet: SheetId; item: string }
  | PartsEffect;

/** What an effect needs to know of the entry that carries it. */
export interface Origin {
  game: string;
  gameVersion: number;
  format: number;
  log: LogId;
  device: string;
  order: string;
}

export interface Applied {
  sheet: Sheet | undefined;
  /** False if its sheet or item was not there, or if a cost could not be paid in full. */
  whole: boolean;
}

export function applyEffect(sheet: Sheet | undefined, effect: Effect, origin: Origin): Applied {
  if (effect.op === 'create') {
    const { order: arrived, ...source } = origin;
    const created = { id: effect.sheet, kind: effect.kind, binned: false, arrived, ...source };
    return { sheet: { ...effect.contents, ...created }, whole: true };
  }
  // Only the log that a sheet lives in can change it. Removing it from a log that it has already left is no fault.
  if (sheet?.log !== origin.log) return { sheet, whole: effect.op === 'remove' && !!sheet };

  switch (effect.op) {
    case 'remove':
      return { sheet: undefined, whole: true };
    case 'bin':
      return { sheet: { ...sheet, binned: effect.binned }, whole: true };
    case 'put':
      return { sheet: { ...sheet, items: upsert(sheet.items, effect.item) }, whole: true };
    case 'drop': {
      const items = sheet.items.filter(({ id }) => id !== effect.item);
      return { sheet: { ...sheet, items }, whole: items.length < sheet.items.length };
    }
    default:
      return applyToParts(sheet, effect);
  }
}

function applyToParts(sheet: Sheet, effect: PartsEffect): Applied {
  if (effect.item === undefined) {
    return { sheet: changed(sheet, effect), whole: isAffordable(sheet, effect) };
  }
  const item = sheet.items.find(({ id }) => id === effect.item);
  if (!item) return { sheet, whole: false };
  const items = upsert(sheet.items, changed(item, effect));
  return { sheet: { ...sheet, items }, whole: isAffordable(item, effect) };
}

function changed<T extends Parts>(parts: T, effect: PartsEffect): T {
  if (effect.op === 'set') {
    return { ...parts, fields: { ...parts.fields, [effect.field]: effect.value } };
  }
  const before = trackOf(parts, effect.track);
  const after =
    effect.op === 'add'
      ? clamped(before.value + effect.by, before.limit)
      : clamped(before.value, effect.limit);
  return { ...parts, tracks: { ...parts.tracks, [effect.track]: after } };
}

function isAffordable(parts: Parts, effect: PartsEffect): boolean {
  if (effect.op !== 'add' || !effect.cost) return true;
  const { value, limit } = trackOf(parts, effect.track);
  return clamped(value + effect.by, limit).value === value + effect.by;
}

const clamped = (value: number, limit: number | null): Track => ({
  value: clamp(value, 0, limit ?? Infinity),
  limit,
});

/** A track that nothing has touched is empty and has no limit. */
function trackOf(parts: Parts | undefined, name: string): Track {
  const track = parts && Object.hasOwn(parts.tracks, name) ? parts.tracks[name] : undefined;
  return track ?? { value: 0, limit: null };
}

export function trackAt(sheet: Sheet | undefined, item: string | undefined, name: string): Track {
  return trackOf(item === undefined ? sheet : sheet?.items.find(({ id }) => id === item), name);
}
