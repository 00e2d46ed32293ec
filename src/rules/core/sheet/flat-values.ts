import * as v from 'valibot';
import type { TrackWording } from '../action/action';
import { sameData } from '../collections';
import type { SheetId } from '../ids';
import type { Address, Effect } from './effect';
import type { Entries } from './schema';
import { nameOf, type Contents, type Item, type Parts, type Track } from './sheet';

// A game sees a sheet as one flat object. These functions map it to fields, tracks and items.

export type Flat = Record<string, unknown>;

const trackSchema = v.object({ value: v.number(), limit: v.nullable(v.number()) });
const itemsSchema = v.array(v.looseObject({ id: v.string() }));

export const flatten = ({ fields, tracks }: Parts): Flat => ({ ...fields, ...tracks });

export function listsOf(entries: Entries): Map<string, Entries> {
  const lists = new Map<string, Entries>();
  for (const [key, { itemEntries }] of Object.entries(entries)) {
    if (itemEntries) lists.set(key, itemEntries);
  }
  return lists;
}

function toParts(entries: Entries, flat: Flat): Parts {
  const parts: Parts = { fields: {}, tracks: {} };
  for (const [key, schema] of Object.entries(entries)) {
    if (schema.wording) parts.tracks[key] = v.parse(trackSchema, flat[key]);
    else if (!schema.itemEntries) parts.fields[key] = flat[key];
  }
  return parts;
}

export function toItem(list: string, entries: Entries, flat: Flat & { id: string }): Item {
  return { id: flat.id, list, ...toParts(entries, flat) };
}

export function toContents(entries: Entries, flat: Flat): Contents {
  const items = [...listsOf(entries)].flatMap(([list, itemEntries]) =>
    v.parse(itemsSchema, flat[list]).map((item) => toItem(list, itemEntries, item)),
  );
  return { ...toParts(entries, flat), items };
}

/** Only what differs, with tracks as deltas, so an edit cannot overwrite play that went on meanwhile. */
export function difference(entries: Entries, sheet: SheetId, before: Flat, after: Flat): Effect[] {
  const touched = Object.fromEntries(
    Object.entries(entries).filter(([key]) => before[key] !== after[key]),
  );
  return contentsDifference(sheet, toContents(touched, before), toContents(touched, after));
}

function contentsDifference(sheet: SheetId, before: Contents, after: Contents): Effect[] {
  const dropped = before.items
    .filter(({ id }) => !after.items.some((item) => item.id === id))
    .map(({ id }) => ({ op: 'drop', sheet, item: id }) as const);
  const changed = after.items.flatMap((item) => {
    const old = before.items.find(({ id }) => id === item.id);
    return old
      ? partsDifference({ sheet, item: item.id }, old, item)
      : [{ op: 'put', sheet, item } as const];
  });
  return [...partsDifference({ sheet }, before, after), ...dropped, ...changed];
}

function partsDifference(address: Address, before: Parts, after: Parts): Effect[] {
  const effects: Effect[] = [];
  for (const [field, value] of Object.entries(after.fields)) {
    if (!sameData(before.fields[field], value))
      effects.push({ op: 'set', ...address, field, value });
  }
  for (const [track, { value, limit }] of Object.entries(after.tracks)) {
    const old = before.tracks[track];
    if (old?.limit !== limit) effects.push({ op: 'limit', ...address, track, limit });
    const cap = (amount: number) => Math.min(amount, limit ?? Infinity);
    const by = cap(value) - cap(old?.value ?? 0);
    if (by !== 0) effects.push({ op: 'add', ...address, track, by });
  }
  return effects;
}

export interface NamedTrack extends TrackWording {
  /** Tells it from the sheet's other tracks, whatever they are called. */
  key: string;
  track: Track;
}

/** A sheet's own tracks, and its items', which go by the item's name. */
export function namedTracks(entries: Entries, contents: Contents): NamedTrack[] {
  const tracksIn = (described: Entries, parts: Parts, id: string) =>
    Object.entries(parts.tracks).flatMap(([key, track]) => {
      const wording = described[key]?.wording;
      return wording
        ? { ...wording, name: wording.name || nameOf(parts), key: `${id}/${key}`, track }
        : [];
    });
  return [
    ...tracksIn(entries, contents, ''),
    ...contents.items.flatMap((item) =>
      tracksIn(entries[item.list]?.itemEntries ?? {}, item, item.id),
    ),
  ];
}
