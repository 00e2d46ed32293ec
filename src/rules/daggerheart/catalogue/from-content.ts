import { recordOf } from '@/rules/core/collections';
import type { Weapon } from '../character/character';
import { SUBCLASS_CARDS } from '../character/levelling';
import { ANCESTRIES } from '../content/ancestries';
import { CARDS } from '../content/cards';
import { CLASSES } from '../content/classes';
import { COMMUNITIES } from '../content/communities';
import { CONSUMABLES } from '../content/consumables';
import type { BuiltInFeature, Heritages } from '../content/entry';
import { LOOT } from '../content/loot';
import { TRANSFORMATIONS } from '../content/transformations';
import { ARMOR_ROWS } from './armor-table';
import { recordFrom, type Catalogue } from './records';
import { PRIMARY_WEAPONS, SECONDARY_WEAPONS, type WeaponRow } from './weapon-table';

// Built-in records carry names and figures only. Their rules are looked up by name, in play.

const featuresFrom = (source: string, features: readonly BuiltInFeature[]) =>
  features.map(({ name, startingTokens = 0 }) =>
    recordFrom('feature', { name, source, tokens: { value: startingTokens, limit: null } }),
  );

const heritagesFrom = (all: Heritages) =>
  Object.entries(all).map(([name, features]) =>
    recordFrom('ancestry', { name, features: featuresFrom(name, features) }),
  );

const weaponsFrom = (slot: Weapon['slot'], rows: readonly WeaponRow[]) =>
  rows.map(([name, tier, trait, range, die, bonus, type, hands, featureName]) =>
    recordFrom('weapon', { name, slot, tier, trait, range, die, bonus, type, hands, featureName }),
  );

export const CHARACTER_RECORDS = {
  class: CLASSES.map(({ name, domains, evasion, hp, items, suggested, hopeFeature, features }) =>
    recordFrom('class', {
      ...{ name, domains, evasion, hp, items, suggested },
      hopeFeature: featuresFrom(name, [hopeFeature])[0],
      features: featuresFrom(name, features),
    }),
  ),
  subclass: CLASSES.flatMap((owner) =>
    owner.subclasses.map(({ name, spellcast, ...cards }) =>
      recordFrom('subclass', {
        ...{ name, spellcast, className: owner.name },
        ...recordOf(SUBCLASS_CARDS, (card) => featuresFrom(name, cards[card])),
      }),
    ),
  ),
  ancestry: heritagesFrom(ANCESTRIES),
  community: heritagesFrom(COMMUNITIES),
  transformation: heritagesFrom(TRANSFORMATIONS),
  card: Object.entries(CARDS).flatMap(([domain, cards]) =>
    cards.map(({ name, level, recall, isSpell }) =>
      recordFrom('card', {
        name,
        kind: isSpell ? 'spell' : 'feature',
        card: { domain, level, recall },
      }),
    ),
  ),
  weapon: [
    ...weaponsFrom('primary', PRIMARY_WEAPONS),
    ...weaponsFrom('secondary', SECONDARY_WEAPONS),
  ],
  armor: ARMOR_ROWS.map(([name, tier, major, severe, score, featureName]) =>
    recordFrom('armor', { name, tier, major, severe, score, featureName }),
  ),
  item: [...LOOT, ...CONSUMABLES].map(({ name, isConsumable }) =>
    recordFrom('item', { name, consumable: isConsumable }),
  ),
} satisfies Partial<Catalogue>;
