import type { Weapon } from '../character/character';
import { ANCESTRIES } from '../content/ancestries';
import { DOMAIN_CARDS } from '../content/cards';
import { CLASSES } from '../content/classes';
import { COMMUNITIES } from '../content/communities';
import { CONSUMABLES } from '../content/consumables';
import { LOOT } from '../content/loot';
import { TRANSFORMATIONS } from '../content/transformations';
import { ARMOR_ROWS } from './armor-table';
import { classFrom, heritagesFrom, subclassesFrom } from './content-records';
import { recordFrom, type Catalogue } from './records';
import { PRIMARY_WEAPONS, SECONDARY_WEAPONS, type WeaponRow } from './weapon-table';

// Making all of these is slow, so nothing that a sheet needs in play imports this file.

const weaponsFrom = (slot: Weapon['slot'], rows: readonly WeaponRow[]) =>
  rows.map(([name, tier, trait, range, die, bonus, type, hands, featureName]) =>
    recordFrom('weapon', { name, slot, tier, trait, range, die, bonus, type, hands, featureName }),
  );

export const CHARACTER_RECORDS = {
  class: CLASSES.map(classFrom),
  subclass: CLASSES.flatMap(subclassesFrom),
  ancestry: heritagesFrom(ANCESTRIES),
  community: heritagesFrom(COMMUNITIES),
  transformation: heritagesFrom(TRANSFORMATIONS),
  card: Object.entries(DOMAIN_CARDS).flatMap(([domain, cards]) =>
    cards().map(({ name, level, recall, isSpell }) =>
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
