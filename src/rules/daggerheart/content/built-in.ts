import { once } from '@/rules/core/collections';
import { searchKey } from '@/rules/core/words';
import type { Rules } from '../abilities/ability';
import { ANCESTRIES } from './ancestries';
import { allCards, DOMAIN_CARDS } from './cards';
import { CLASSES } from './classes';
import { COMMUNITIES } from './communities';
import { CONSUMABLES } from './consumables';
import type { BuiltInFeature } from './entry';
import { GEAR_FEATURES } from './gear-features';
import { LOOT } from './loot';
import { TRANSFORMATIONS } from './transformations';

// A sheet holds a built-in feature by its name, so a correction here reaches every character.

/** Each class, subclass and heritage, with its features. */
export const FEATURES_BY_SOURCE: [source: string, features: BuiltInFeature[]][] = [
  ...CLASSES.flatMap(({ name, hopeFeature, features, subclasses }): typeof FEATURES_BY_SOURCE => [
    [name, [hopeFeature, ...features]],
    ...subclasses.map((each): (typeof FEATURES_BY_SOURCE)[number] => [
      each.name,
      [...each.foundation, ...each.specialization, ...each.mastery],
    ]),
  ]),
  ...[ANCESTRIES, COMMUNITIES, TRANSFORMATIONS].flatMap((heritages) => Object.entries(heritages)),
];

/** Indexed on first use, so that loading the game does not wait for it. Most names are exact. */
function finder<T>(pairs: () => [name: string, value: T][]): (name: string) => T | undefined {
  const exact = once(() => new Map(pairs()));
  const loose = once(() => new Map(pairs().map(([name, value]) => [searchKey(name), value])));
  return (name) => exact().get(name) ?? loose().get(searchKey(name));
}

const byOwnName = <T extends BuiltInFeature>(all: readonly T[]) =>
  all.map((each): [string, T] => [each.name, each]);

const findCard = finder(() => byOwnName(allCards()));
const findInDomain = new Map(
  Object.entries(DOMAIN_CARDS).map(([domain, cards]) => [domain, finder(() => byOwnName(cards()))]),
);
const findSource = finder(() => FEATURES_BY_SOURCE);
const findGear = finder(() => Object.entries(GEAR_FEATURES));
const findItem = finder(() => byOwnName([...LOOT, ...CONSUMABLES]));

/** A feature that was typed in from paper has no source, and is known if only one built-in has its name. */
export function builtInFeature({
  name,
  source,
  card,
}: {
  name: string;
  source: string;
  card: { domain: string } | null;
}): Rules | undefined {
  if (card) return findInDomain.get(card.domain)?.(name) ?? findCard(name);
  const among =
    source === ''
      ? FEATURES_BY_SOURCE.flatMap(([, features]) => features)
      : (findSource(source) ?? []);
  const named = among.filter((each) => searchKey(each.name) === searchKey(name));
  return named.length === 1 ? named[0] : undefined;
}

export const builtInGear = (gear: {
  name: string;
  featureName: string;
  tier: number;
}): Rules | undefined =>
  findGear(gear.featureName)?.({ name: gear.name, tier: gear.tier, isArmor: 'score' in gear });

export const builtInItem = ({ name }: { name: string }): Rules | undefined => findItem(name);
