import type { SheetEffect } from '@/rules/core/action/action';
import { groupBy, recordOf, unique } from '@/rules/core/collections';
import type { ContentRow } from '@/rules/core/content';
import type { Named } from '@/rules/core/sheet/schema';
import { searchKey } from '@/rules/core/words';
import { type Feature, type Mechanics } from '../abilities/feature';
import { characters, type Character } from '../character/character';
import { SUBCLASS_CARDS } from '../character/levelling';
import { builtInName, featureKey } from '../content/bestiary';
import type { FoeFeature } from '../foes/adversary';
import { ADVERSARIES, ENVIRONMENTS } from './adversaries';
import { CHARACTER_RECORDS } from './from-content';
import { findNamed, isKind, parseRecord, type Catalogue, type Kind, type Records } from './records';

export const BUILT_IN: Catalogue = {
  ...CHARACTER_RECORDS,
  domain: [],
  feature: [],
  beastform: [],
  adversary: ADVERSARIES,
  environment: ENVIRONMENTS,
};

/** Features keep their figures and gain their text. Ones that were not known are added. */
function withTexts(known: readonly Feature[], imported: readonly Feature[]): Feature[] {
  const attached = known.map((each) => withText(each, findNamed(imported, each.name) ?? each));
  return [...attached, ...imported.filter(({ name }) => !findNamed(known, name))];
}

/** Imported text changes no mechanics. */
const withText = <T extends Mechanics>(known: T, { text }: Mechanics): T => ({
  ...known,
  text: text || known.text,
});

const withFeatures = <T extends Records['ancestry']>(known: T, { text, features }: T): T => ({
  ...known,
  text: text || known.text,
  features: withTexts(known.features, features),
});

const replaced = <T>(_known: T, imported: T) => imported;

/** A copy of a built-in one adds its text. Another of the same name, with few of its features, takes its place. */
function withFoeText<T extends Records['adversary' | 'environment']>(known: T, imported: T): T {
  const textOf = ({ name }: FoeFeature) =>
    imported.features.find((each) => featureKey(each.name) === featureKey(name))?.text;
  const shared = known.features.filter((each) => textOf(each) !== undefined);
  if (known.tier !== imported.tier || 2 * shared.length < imported.features.length) return imported;
  const features = known.features.map((each) => ({ ...each, text: textOf(each) ?? '' }));
  return { ...known, text: imported.text || known.text, features };
}

/** How an imported record joins a built-in one of the same name. */
const ATTACH: { [K in Kind]: (known: Records[K], imported: Records[K]) => Records[K] } = {
  class: (known, imported) => ({
    ...withFeatures(known, imported),
    hopeFeature:
      withTexts(
        known.hopeFeature ? [known.hopeFeature] : [],
        imported.hopeFeature ? [imported.hopeFeature] : [],
      )[0] ?? null,
    items: known.items.length > 0 ? known.items : imported.items,
    suggested: known.suggested.traits.length > 0 ? known.suggested : imported.suggested,
    subclasses: unique([...known.subclasses, ...imported.subclasses]),
  }),
  subclass: (known, imported) => ({
    ...known,
    text: imported.text,
    ...recordOf(SUBCLASS_CARDS, (card) => withTexts(known[card], imported[card])),
  }),
  ancestry: withFeatures,
  community: withFeatures,
  transformation: withFeatures,
  domain: replaced,
  card: withText,
  feature: replaced,
  beastform: replaced,
  weapon: withText,
  armor: withText,
  item: withText,
  adversary: withFoeText,
  environment: withFoeText,
};

function join<K extends Kind>(
  catalogue: { [Key in K]: Records[Key][] },
  kind: K,
  rows: readonly ContentRow[],
): void {
  const builtIn = new Map(catalogue[kind].map((record) => [record.id, record]));
  const records = new Map(builtIn);
  for (const { data, isHomebrew } of rows) {
    const { success, output } = parseRecord(kind, data);
    if (!success) continue;
    const id = kind === 'adversary' && !isHomebrew ? searchKey(builtInName(output.id)) : output.id;
    const known = builtIn.get(id);
    records.set(id, known && !isHomebrew ? ATTACH[kind](known, output) : output);
  }
  catalogue[kind] = [...records.values()];
}

/** Imported text attaches to the built-in entry of its name. Homebrew replaces either. */
export function catalogueWith(rows: readonly ContentRow[]): Catalogue {
  const catalogue = { ...BUILT_IN };
  const ordered = rows.toSorted(
    (a, b) => Number(a.isHomebrew) - Number(b.isHomebrew) || a.time - b.time,
  );
  for (const [kind, ofKind] of groupBy(ordered, (row) => row.kind)) {
    if (isKind(kind)) join(catalogue, kind, ofKind);
  }
  return catalogue;
}

/** The built-in record that an imported one of this name is a copy of. */
export const builtInNamed = <K extends Kind>(kind: K, name: string): Records[K] | undefined =>
  findNamed(BUILT_IN[kind], kind === 'adversary' ? builtInName(name) : name);

export const subclassesOf = ({ subclass }: Catalogue, owner: Records['class']) =>
  subclass.filter(
    ({ id, className }) =>
      searchKey(className) === owner.id || owner.subclasses.some((name) => searchKey(name) === id),
  );

/** Gives a character's copies any text that has been imported since they were made. */
export function textsFor(catalogue: Catalogue, pc: Character): SheetEffect[] {
  const { ancestry, community, transformation, subclass } = catalogue;
  const features = [
    ...catalogue.card,
    ...[...catalogue.class, ...ancestry, ...community, ...transformation].flatMap(
      (each) => each.features,
    ),
    ...catalogue.class.flatMap(({ hopeFeature }) => hopeFeature ?? []),
    ...subclass.flatMap((each) => SUBCLASS_CARDS.flatMap((card) => each[card])),
  ];
  const filledIn = <T extends Mechanics & Named>(
    held: readonly T[],
    known: readonly (Mechanics & Named)[],
  ) =>
    held.map((each) => {
      const source = each.text === '' && findNamed(known, each.name);
      return source && source.text !== '' ? withText(each, source) : each;
    });

  return characters.on(pc).edit(pc, {
    ...pc,
    features: filledIn(pc.features, features),
    weapons: filledIn(pc.weapons, catalogue.weapon),
    armors: filledIn(pc.armors, catalogue.armor),
    inventory: filledIn(pc.inventory, catalogue.item),
  });
}
