import * as v from 'valibot';
import { groupBy } from '../collections';
import type { Flat } from './flat-values';
import type { Sheet } from './sheet';

const faults = new WeakMap<Sheet, string[]>();

/** The parts of a sheet that could not be read when it was parsed. */
export const faultsOf = (sheet: Sheet) => faults.get(sheet) ?? [];

/** A part that cannot be read takes its default, and a bad item is left off its list. Both stay stored. */
export function parseWhatCanBe<Values>(
  schema: v.GenericSchema<unknown, Values>,
  sheet: Sheet,
  flat: Flat,
): Values {
  const parsed = v.safeParse(schema, flat);
  if (parsed.success) return parsed.output;

  const byPart = groupBy(parsed.issues, ({ path }) => String(path?.[0].key));
  const sound = Object.entries(flat).flatMap(([part, value]): [string, unknown][] => {
    const bad = byPart.get(part)?.map(({ path }) => path?.[1]?.key);
    if (!bad) return [[part, value]];
    const isListOfItems =
      Array.isArray(value) &&
      bad.every((at) => typeof at === 'number') &&
      sheet.items.some(({ list }) => list === part);
    return isListOfItems ? [[part, value.filter((_, at) => !bad.includes(at))]] : [];
  });
  faults.set(sheet, [...byPart.keys()]);
  return v.parse(schema, Object.fromEntries(sound));
}
