import * as v from 'valibot';
import type { TrackWording } from '../action/action';
import { recordOf } from '../collections';
import { sheetIdSchema } from '../id-schemas';

// Every part of a sheet has a default, so a sheet stored before the part existed still opens.

export const text = (fallback = '') => v.optional(v.string(), fallback);

export const integer = (fallback = 0) => v.optional(v.pipe(v.number(), v.integer()), fallback);

export const flag = (fallback = false) => v.optional(v.boolean(), fallback);

export const oneOf = <const T extends string | number>(
  options: readonly T[],
  fallback: NoInfer<T>,
) => v.optional(v.picklist(options), fallback);

export const maybe = <S extends v.GenericSchema>(schema: S) => v.nullish(schema, null);

export const many = <S extends v.GenericSchema>(schema: S) => v.optional(v.array(schema), []);

/** The same schema under each of a fixed set of names. */
export const each = <Key extends string, S>(keys: readonly Key[], schema: S) =>
  recordOf(keys, () => schema);

export function track(
  name: string,
  counts: TrackWording['counts'],
  limit: number | null = null,
  value = 0,
) {
  const schema = v.object({ value: v.number(), limit: v.nullable(v.number()) });
  return { ...v.optional(schema, { value, limit }), wording: { name, counts } };
}

export function list<Entries extends v.ObjectEntries>(itemEntries: Entries) {
  const item = v.object({ id: v.string(), ...itemEntries });
  /** A whole item, with defaults for whatever is left out. */
  const make = (given: v.InferInput<typeof item>) => v.parse(item, given);
  return { ...v.optional(v.array(item), []), item, itemEntries, make };
}

/** What a table has, and what a character needs in order to play without one. */
export const hostEntries = {
  name: text(),
  session: maybe(v.string()),
  sessionNumber: integer(1),
  encounter: maybe(v.string()),
  rulings: v.optional(v.record(v.string(), v.string()), {}),
};

export type Entries = Record<
  string,
  v.ObjectEntries[string] & {
    wording?: TrackWording;
    item?: v.GenericSchema;
    itemEntries?: Entries;
  }
>;

export const termSchema = v.object({ label: v.string(), value: v.number() });

export const namedSchema = v.object({ id: v.string(), name: v.string() });
export type Named = v.InferOutput<typeof namedSchema>;

export const namedSheetSchema = v.object({ id: sheetIdSchema, name: v.string() });
export type NamedSheet = v.InferOutput<typeof namedSheetSchema>;
