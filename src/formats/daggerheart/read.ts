import * as v from 'valibot';
import { refuse, tryRule } from '@/rules/core/action/refusal';
import { HOMEBREW, PACK_FORMAT, packFileSchema, type PackReading } from '@/rules/core/content';
import { searchKey } from '@/rules/core/words';
import {
  isKind,
  parseRecord,
  recordFrom,
  type Given,
  type Kind,
} from '@/rules/daggerheart/catalogue/records';
import { isRaw, nameIn, passagesIn, textOf, type Raw } from './fields';
import { readAdversary, readEnvironment } from './gm-records';
import {
  itemTextIn,
  readArmor,
  readCard,
  readClass,
  readHeritage,
  readSubclass,
  readWeapon,
} from './player-records';

const hasAny = (raw: Raw, ...keys: string[]) => keys.some((key) => raw[key] !== undefined);

/** By its fields, since a file's name says nothing reliable. */
function kindOf(raw: Raw): Kind | null {
  const id = textOf(raw.id);
  if (hasAny(raw, 'atk', 'motives_and_tactics')) return 'adversary';
  if (hasAny(raw, 'impulses', 'potential_adversaries')) return 'environment';
  if (hasAny(raw, 'burden', 'primary_or_secondary')) return 'weapon';
  if (hasAny(raw, 'base_thresholds', 'base_score', 'baseScore')) return 'armor';
  if (hasAny(raw, 'recall', 'recallCost')) return 'card';
  if (hasAny(raw, 'domain_1', 'startingEvasion')) return 'class';
  if (hasAny(raw, 'foundation', 'foundations')) return 'subclass';
  if (hasAny(raw, 'roll') || /_(?:item|consumable)_/.test(id)) return 'item';
  if (!hasAny(raw, 'description')) return null;
  if (id.includes('_transformation_')) return 'transformation';
  const count = passagesIn(raw, 'feats', 'feature', 'features').length;
  if (count > 0) return count === 1 ? 'community' : 'ancestry';
  // A name and a description alone could be anything, so the text must say what it describes.
  return /\bdomain\b/i.test(textOf(raw.description)) ? 'domain' : null;
}

/** Loot and consumables have the same fields. A list of consumables has many things to swallow. */
const areConsumables = (raws: readonly Raw[]) =>
  raws.filter((raw) =>
    /_consumable_|potion|poison|consume|drink|\beat\b/i.test(
      textOf([raw.id, raw.name, itemTextIn(raw)]),
    ),
  ).length >
  raws.length / 3;

function readersFor(raws: readonly Raw[]): { [K in Kind]: (name: string, raw: Raw) => Given<K> } {
  const consumable = areConsumables(raws);
  return {
    class: readClass,
    subclass: readSubclass,
    ancestry: readHeritage,
    community: readHeritage,
    transformation: readHeritage,
    domain: (name, raw) => ({ name, text: textOf(raw.description) }),
    card: readCard,
    feature: readCard,
    weapon: readWeapon,
    armor: readArmor,
    item: (name, raw) => ({ name, consumable, text: itemTextIn(raw) }),
    adversary: readAdversary,
    environment: readEnvironment,
  };
}

type Taken = PackReading['records'][number];

/** A record that cannot be read is named, and the rest are taken. */
function readEach(
  entries: readonly unknown[],
  read: (raw: Raw) => Taken,
  nameOf: (raw: Raw) => unknown,
) {
  const records = new Map<string, Taken>();
  const skipped: string[] = [];
  for (const [at, entry] of entries.entries()) {
    const taken = tryRule(() => (isRaw(entry) ? read(entry) : refuse('it is not a record')));
    const label = (isRaw(entry) && nameIn(nameOf(entry))) || `Record ${at + 1}`;
    if (!taken.ok) skipped.push(`${label}: ${taken.reason}.`);
    else if (records.has(`${taken.value.kind} ${taken.value.id}`))
      skipped.push(`${label}: the file has it twice.`);
    else records.set(`${taken.value.kind} ${taken.value.id}`, taken.value);
  }
  return { records: [...records.values()], skipped };
}

function readPublic(entries: readonly unknown[]): PackReading | null {
  const raws = entries.filter(isRaw);
  const usual = raws.map(kindOf).find((kind) => kind !== null);
  if (!usual && entries.length > 0) return null;
  const readers = readersFor(raws);
  const readAs = <K extends Kind>(kind: K, raw: Raw) => {
    const data = recordFrom(kind, readers[kind](nameIn(raw.name), raw));
    return data.id === '' ? refuse('it has no name') : { kind, id: data.id, data };
  };
  const read = (raw: Raw) =>
    readAs(
      kindOf(raw) ?? (usual === 'domain' ? usual : refuse('it is of no kind that Tableside knows')),
      raw,
    );
  const pack = raws.some((raw) => hasAny(raw, 'id')) ? 'daggersearch format' : 'seansbox format';
  return { pack, isHomebrew: false, ...readEach(entries, read, (raw) => raw.name) };
}

function readOwn({ kind, data }: Raw): Taken {
  if (typeof kind !== 'string' || !isKind(kind)) refuse('it is of no kind that Tableside knows');
  const parsed = parseRecord(kind, data);
  if (!parsed.success) refuse(`its ${v.getDotPath(parsed.issues[0]) ?? 'data'} cannot be read`);
  const id = searchKey(parsed.output.name) || refuse('it has no name');
  return { kind, id, data: { ...parsed.output, id } };
}

export function readPack(data: unknown): PackReading | null {
  if (Array.isArray(data)) return readPublic(data);
  const own = v.safeParse(packFileSchema, data);
  if (!own.success || own.output.game !== 'daggerheart') return null;
  const { format, name, records } = own.output;
  if (format > PACK_FORMAT)
    refuse('It was made by a newer Tableside. Update the app, and try again.');
  return {
    pack: name.trim() || HOMEBREW,
    isHomebrew: true,
    ...readEach(records, readOwn, (raw) => isRaw(raw.data) && raw.data.name),
  };
}
