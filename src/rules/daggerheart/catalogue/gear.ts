import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { modifierOf } from '../abilities/modifier';
import type { Recovery } from '../abilities/recovery';
import type { Weapon } from '../character/character';
import { ARMOR_ROWS } from './armor-table';
import { gearFeature } from './gear-features';
import { recordFrom } from './records';
import { PRIMARY_WEAPONS, SECONDARY_WEAPONS, type WeaponRow } from './weapon-table';

function weaponFrom(
  slot: Weapon['slot'],
  [name, tier, trait, range, die, bonus, type, hands, named]: WeaponRow,
) {
  const special = typeof named === 'string' ? gearFeature(named, tier) : named;
  // A second way to attack deals the weapon's own kind of damage.
  const damage = special?.damage && { ...special.damage, type };
  return recordFrom('weapon', {
    ...special,
    damage,
    name,
    slot,
    tier,
    trait,
    range,
    die,
    bonus,
    type,
    hands,
  });
}

export const WEAPONS = [
  ...PRIMARY_WEAPONS.map((row) => weaponFrom('primary', row)),
  ...SECONDARY_WEAPONS.map((row) => weaponFrom('secondary', row)),
];

export const ARMORS = ARMOR_ROWS.map(([name, tier, major, severe, score, named]) =>
  recordFrom('armor', {
    ...(named && gearFeature(named, tier, true)),
    name,
    tier,
    major,
    severe,
    score,
  }),
);

const potions = (kind: string, what: string, recovery: Recovery) =>
  ['Minor ', '', 'Major '].map((size, amount) =>
    recordFrom('item', {
      name: `${size}${kind} Potion`,
      consumable: true,
      reminder: `${formatFormula(formulaOf(1, 4, amount))} ${what} back.`,
      perks: [modifierOf(recovery, { die: 4, plus: amount })],
    }),
  );

export const POTIONS = [
  ...potions('Health', 'HP', 'clear-hp'),
  ...potions('Stamina', 'Stress', 'clear-stress'),
];
