import * as v from 'valibot';
import { cached, recordOf, unique } from '../collections';
import { flatten, listsOf, type Flat } from './flat-values';
import type { Entries } from './schema';
import type { Item, Sheet } from './sheet';

// A part that cannot be read takes its default, and a bad item is left off its list. Both stay stored.

const faults = new WeakMap<Sheet, string[]>();

/** The parts of a sheet that could not be read when it was parsed. */
export const faultsOf = (sheet: Sheet) => faults.get(sheet) ?? [];

function readParts<Values>(schema: v.GenericSchema<unknown, Values>, flat: Flat) {
  const parsed = v.safeParse(schema, flat);
  if (parsed.success) return { values: parsed.output, bad: [] };
  const bad = parsed.issues.map(({ path }) => String(path?.[0].key));
  const sound = Object.entries(flat).filter(([part]) => !bad.includes(part));
  return { values: v.parse(schema, Object.fromEntries(sound)), bad };
}

/** An item that a move leaves alone is not parsed again, so all that was worked out from it is kept too. */
export function sheetReader<Values>(entries: Entries, schema: v.GenericSchema<unknown, Values>) {
  const listNames = [...listsOf(entries).keys()];
  const noLists = recordOf(listNames, () => undefined);

  const readItem = cached((item: Item) => {
    const itemSchema = entries[item.list]?.item;
    return itemSchema && v.safeParse(itemSchema, { ...flatten(item), id: item.id });
  });

  const readLists = cached((items: readonly Item[]) => ({
    values: recordOf(listNames, (name) =>
      items
        .filter(({ list }) => list === name)
        .map(readItem)
        .flatMap((parsed) => (parsed?.success ? [parsed.output] : [])),
    ),
    bad: items.filter((item) => readItem(item)?.success === false).map(({ list }) => list),
  }));

  return function read(sheet: Sheet): Values {
    const parts = readParts(schema, { ...flatten(sheet), ...noLists });
    const lists = readLists(sheet.items);
    faults.set(sheet, unique([...parts.bad, ...lists.bad]));
    return { ...parts.values, ...lists.values };
  };
}
