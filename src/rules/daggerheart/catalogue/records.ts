import * as v from 'valibot';
import { each, many, maybe, text, type Named } from '@/rules/core/sheet/schema';
import { searchKey } from '@/rules/core/words';
import { featureList } from '../abilities/feature';
import { armorList, inventoryList, weaponList } from '../character/character';
import { SUBCLASS_CARDS } from '../character/levelling';
import { TRAITS } from '../character/traits';
import { adversaries } from '../foes/adversary';
import { environments } from '../foes/environment';

// The kinds of thing that a catalogue holds, be they built in, imported or homebrew.

const named = { id: v.string(), name: v.string(), text: text() };
const features = many(featureList.item);

export const RECORDS = {
  class: v.object({
    ...named,
    domains: many(v.string()),
    evasion: v.number(),
    hp: v.number(),
    hopeFeature: maybe(featureList.item),
    features,
    items: many(v.string()),
    /** Traits in the sheet's order, and gear by name. */
    suggested: v.optional(
      v.object({ traits: many(v.number()), weapons: many(v.string()), armor: text() }),
      {},
    ),
    /** For subclasses that do not name their class. */
    subclasses: many(v.string()),
  }),
  subclass: v.object({
    ...named,
    className: text(),
    spellcast: maybe(v.picklist(TRAITS)),
    ...each(SUBCLASS_CARDS, features),
  }),
  ancestry: v.object({ ...named, features }),
  community: v.object({ ...named, features }),
  transformation: v.object({ ...named, features }),
  domain: v.object(named),
  card: featureList.item,
  feature: featureList.item,
  /** A feature that a druid gains, beside the built-in forms. */
  beastform: featureList.item,
  weapon: weaponList.item,
  armor: armorList.item,
  item: inventoryList.item,
  adversary: v.object({ id: v.string(), ...adversaries.schema.entries }),
  environment: v.object({ id: v.string(), ...environments.schema.entries }),
};

export type Kind = keyof typeof RECORDS;
export type Records = { [K in Kind]: v.InferOutput<(typeof RECORDS)[K]> };
export type Given<K extends Kind> = Omit<v.InferInput<(typeof RECORDS)[K]>, 'id'> & {
  name: string;
};
export type Catalogue = { [K in Kind]: Records[K][] };

/** A record with its kind. */
export type Listed<Of extends Kind = Kind> = { [K in Of]: { kind: K; record: Records[K] } }[Of];

export const NOUNS: Record<Kind, readonly [one: string, many: string]> = {
  class: ['class', 'classes'],
  subclass: ['subclass', 'subclasses'],
  ancestry: ['ancestry', 'ancestries'],
  community: ['community', 'communities'],
  transformation: ['transformation', 'transformations'],
  domain: ['domain', 'domains'],
  card: ['domain card', 'domain cards'],
  feature: ['feature', 'features'],
  beastform: ['Beastform', 'Beastforms'],
  weapon: ['weapon', 'weapons'],
  armor: ['armor', 'armors'],
  item: ['item', 'items'],
  adversary: ['adversary', 'adversaries'],
  environment: ['environment', 'environments'],
};

export const isKind = (kind: string): kind is Kind => Object.hasOwn(RECORDS, kind);

const SCHEMAS: { [K in Kind]: v.GenericSchema<unknown, Records[K]> } = RECORDS;

export const schemaOf = <K extends Kind>(kind: K): v.GenericSchema<unknown, Records[K]> =>
  SCHEMAS[kind];

/** A record's id comes from its name, so the same thing from two sources is one thing. */
export const recordFrom = <K extends Kind>(kind: K, given: Given<K>): Records[K] =>
  v.parse(schemaOf(kind), { ...given, id: searchKey(given.name) });

export const parseRecord = <K extends Kind>(kind: K, data: unknown) =>
  v.safeParse(schemaOf(kind), data);

export function findNamed<T extends Named>(records: readonly T[], name: string) {
  const key = searchKey(name);
  return records.find(({ id }) => id === key);
}
