import { refuse, tryRule } from '@/rules/core/action/refusal';
import { PACK_FORMAT } from '@/rules/core/content';
import { MAX_RECORDS, requireFew } from '../limits';
import { isRaw, listIn, type Raw } from '../raw';
import type { Part } from '../text/parts';
import { fieldsOf } from './synonyms';
import { splitStatBlocks } from './tools/stat-block/split';

// Finds the records in a file, whatever is wrapped around them. It reads none, so a file too long is refused at once.

/** An aside may repeat a record, or be none at all: a note's front matter, or the words around its fences. */
export type Entry = { isAside?: boolean } & (
  | { shape: 'record'; value: unknown; heading: string }
  | { shape: 'own' | 'dhchar' | 'builder'; value: unknown }
  | { shape: 'stat-block'; value: string }
  | { shape: 'damaged'; name: string; reason: string }
);

const isOwnPack = ({ app, kind }: Raw) => app === 'tableside' && kind === 'pack';

function ownEntries({ format = PACK_FORMAT, game = 'daggerheart', records }: Raw): Entry[] {
  if (Number(format) > PACK_FORMAT)
    refuse('It was made by a newer Tableside. Update the app, and try again.');
  if (game !== 'daggerheart') refuse('It is a pack for a game that has no packs in this version.');
  if (!Array.isArray(records)) refuse('It is a pack, but its “records” is missing or damaged.');
  return records.map((value: unknown) => ({ shape: 'own', value }));
}

const LISTS =
  /^(?:adversar|environment|weapon|armou?r|beastform|transformation|records|data|items|actors)/i;

/** It has a name, and is not just a titled set of lists. */
function isOneRecord(raw: Raw): boolean {
  const { name, tier, difficulty, evasion } = fieldsOf(raw);
  if ((tier ?? difficulty ?? evasion) !== undefined || isRaw(raw.system)) return true;
  const isList = ([key, value]: [string, unknown]) => LISTS.test(key) && listIn(value).some(isRaw);
  return name !== undefined && !Object.entries(raw).some(isList);
}

function entriesOf(value: unknown, heading: string): Entry[] {
  if (Array.isArray(value)) {
    requireFew(value.length, MAX_RECORDS, 'records');
    return value.flatMap((each: unknown) =>
      Array.isArray(each) || isRaw(each)
        ? entriesOrRecord(each, heading)
        : { shape: 'record', value: each, heading },
    );
  }
  if (!isRaw(value)) return [];
  if (isOwnPack(value)) return ownEntries(value);
  if (value.format === 'dhchar' || value.format === 'dhbackup')
    return [value.character ?? listIn(value.characters)]
      .flat()
      .map((each) => ({ shape: 'dhchar', value: each }));
  if (value.format === 'daggerheart-character-builder')
    return listIn(value.characters).map((each) => ({ shape: 'builder', value: each }));
  if (isOneRecord(value)) return [{ shape: 'record', value, heading }];
  return Object.entries(value).flatMap(([key, inner]) =>
    isRaw(inner) || listIn(inner).some(isRaw) ? entriesOf(inner, `${heading} ${key}`) : [],
  );
}

/** Whatever stands in a list is a record, even one too broken to look like it. */
function entriesOrRecord(value: unknown, heading: string): Entry[] {
  const found = entriesOf(value, heading);
  return found.length > 0 || !isRaw(value) ? found : [{ shape: 'record', value, heading }];
}

export function findEntries(parts: readonly Part[], fileName: string) {
  let pack: string | null = null;
  const entries = parts.flatMap((part): Entry[] => {
    if ('prose' in part)
      return splitStatBlocks(part.prose).map((value) => ({
        shape: 'stat-block',
        value,
        isAside: part.isAside,
      }));
    const data = tryRule(part.open);
    if (!data.ok) {
      return part.name
        ? [{ shape: 'damaged', name: part.name, reason: data.reason, isAside: part.isAside }]
        : refuse(data.reason);
    }
    if (isRaw(data.value) && isOwnPack(data.value) && typeof data.value.name === 'string')
      pack = data.value.name.trim();
    const found = entriesOf(data.value, '');
    return found.map((entry) =>
      entry.shape === 'record'
        ? { ...entry, heading: entry.heading || fileName, isAside: part.isAside }
        : entry,
    );
  });
  requireFew(entries.length, MAX_RECORDS, 'records');
  return { pack, entries };
}
