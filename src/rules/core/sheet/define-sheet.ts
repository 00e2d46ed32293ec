import * as v from 'valibot';
import type { SheetEffect, SheetState } from '../action/action';
import { refuse } from '../action/refusal';
import { cached } from '../collections';
import type { LogId, SheetId } from '../ids';
import type { Address } from './effect';
import { difference, namedTracks, toContents, toItem, type Flat } from './flat-values';
import { sheetReader } from './reading';
import type { Entries } from './schema';
import { sheetsIn, type Sheet, type Track } from './sheet';

export interface Placed {
  id: SheetId;
  log: LogId;
}

type KeysOf<T, Value> = { [K in keyof T]: T[K] extends Value ? K : never }[keyof T] & string;
type ItemIn<T, List extends keyof T> = T[List] extends (infer Each)[]
  ? Each & { id: string }
  : never;

/** Typed effects on the fields and tracks of a sheet, or of one item. */
function partsEffects<T>(entries: Entries, address: Address, log: LogId, itemName = '') {
  function add(track: KeysOf<T, Track>, by: number, cost?: true): SheetEffect {
    const wording = entries[track]?.wording;
    return {
      effect: { op: 'add', ...address, track, by, ...(cost && { cost }) },
      log,
      wording: wording && { ...wording, name: wording.name || itemName },
    };
  }
  return {
    add: (track: KeysOf<T, Track>, by: number) => add(track, by),
    /** Like `add`, but it must fit in full: Undo will not take away what paid for it. */
    pay: (track: KeysOf<T, Track>, by: number) => add(track, by, true),
    limit: (track: KeysOf<T, Track>, limit: number | null): SheetEffect => ({
      effect: { op: 'limit', ...address, track, limit },
      log,
    }),
    set: <Field extends keyof T & string>(
      field: Field,
      value: T[Field],
      wording?: string,
    ): SheetEffect => ({
      effect: { op: 'set', ...address, field, value },
      log,
      wording,
    }),
  };
}

/** Gives one kind of sheet a precise type, a parser and typed effects, from a single schema. */
export function defineSheet<E extends Entries>(kind: string, entries: E) {
  const schema = v.object(entries);
  type Values = v.InferOutput<typeof schema>;
  type View = Values & Placed;
  type List = KeysOf<Values, { id: string }[]>;

  const contentsOf = (values: Flat) => toContents(entries, values);
  const entriesOf = (list: string) => entries[list]?.itemEntries ?? {};

  const read = sheetReader(entries, schema);
  const parse = cached((sheet: Sheet): View => ({ ...read(sheet), id: sheet.id, log: sheet.log }));

  function find({ sheets }: SheetState, id: SheetId | null): View | undefined {
    const sheet = id === null ? undefined : sheets.get(id);
    return sheet?.kind === kind && !sheet.binned ? parse(sheet) : undefined;
  }

  function on({ id: sheet, log }: Placed) {
    return {
      ...partsEffects<Values>(entries, { sheet }, log),
      put: <L extends List>(list: L, item: ItemIn<Values, L>, wording?: string): SheetEffect => ({
        effect: { op: 'put', sheet, item: toItem(list, entriesOf(list), item) },
        log,
        wording,
      }),
      drop: ({ id }: { id: string }, wording?: string): SheetEffect => ({
        effect: { op: 'drop', sheet, item: id },
        log,
        wording,
      }),
      item: <L extends List>(list: L, { id, name }: { id: string; name?: string }) =>
        partsEffects<ItemIn<Values, L>>(entriesOf(list), { sheet, item: id }, log, name),
      edit: (before: Values, after: Values): SheetEffect[] =>
        difference(entries, sheet, before, after).map((effect) => ({ effect, log })),
      remove: (): SheetEffect => ({ effect: { op: 'remove', sheet }, log }),
    };
  }

  return {
    schema,
    parse,
    find,
    on,
    get: (gameState: SheetState, id: SheetId): View =>
      find(gameState, id) ?? refuse(`That ${kind} is no longer on this device.`),
    inLog: ({ sheets }: SheetState, log: LogId) => sheetsIn(sheets, log, kind).map(parse),
    tracksOf: (values: Values) => namedTracks(entries, contentsOf(values)),
    /** A whole set of values, with defaults for any that are left out. */
    values: (given: v.InferInput<typeof schema>): Values => v.parse(schema, given),
    create: ({ id, log }: Placed, values: Values): SheetEffect => ({
      effect: { op: 'create', sheet: id, kind, contents: contentsOf(values) },
      log,
    }),
  };
}

export type ValuesOf<Kind extends { schema: v.GenericSchema }> = v.InferOutput<Kind['schema']>;

export function itemIn<T extends { id: string }>(items: readonly T[], id: string, noun: string): T {
  return items.find((item) => item.id === id) ?? refuse(`That ${noun} is no longer on the sheet.`);
}
