import { cached, recordOf } from '@/rules/core/collections';
import { SUBCLASS_CARDS } from '../character/levelling';
import type { BuiltInClass, BuiltInFeature, Heritages } from '../content/entry';
import { recordFrom } from './records';

// Built-in records carry names and figures only. Their rules are looked up by name, in play.

const featuresFrom = (source: string, features: readonly BuiltInFeature[]) =>
  features.map(({ name, startingTokens = 0 }) =>
    recordFrom('feature', { name, source, tokens: { value: startingTokens, limit: null } }),
  );

export const heritagesFrom = (all: Heritages) =>
  Object.entries(all).map(([name, features]) =>
    recordFrom('ancestry', { name, features: featuresFrom(name, features) }),
  );

export const classFrom = cached(
  ({ name, domains, evasion, hp, items, suggested, hopeFeature, features }: BuiltInClass) =>
    recordFrom('class', {
      ...{ name, domains, evasion, hp, items, suggested },
      hopeFeature: featuresFrom(name, [hopeFeature])[0],
      features: featuresFrom(name, features),
    }),
);

export const subclassesFrom = cached((owner: BuiltInClass) =>
  owner.subclasses.map(({ name, spellcast, ...cards }) =>
    recordFrom('subclass', {
      ...{ name, spellcast, className: owner.name },
      ...recordOf(SUBCLASS_CARDS, (card) => featuresFrom(name, cards[card])),
    }),
  ),
);
