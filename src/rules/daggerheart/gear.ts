import { action, type Action } from '../core/action';
import { itemIn } from '../core/define-sheet';
import { plural, sum } from '../core/numbers';
import { refuse } from '../core/refusal';
import { requireName } from '../core/roster';
import type { SheetId } from '../core/sheet';
import { requireRoom } from '../core/tracks';
import {
  characters,
  MAX_GOLD,
  type CharacterValues,
  type InventoryItem,
  type Weapon,
} from './character';
import { payStress } from './costs';
import { tierOf, wornArmor } from './derived';

/** DH-4 */
const HANDS = 2;
const MAX_SPARE_WEAPONS = 2;
export const MAX_CONSUMABLES = 5;

/** DH-3: the tier 1 armors. */
export const STARTING_ARMOR = [
  { name: 'Gambeson', major: 5, severe: 11, score: 3, text: 'Flexible: +1 Evasion.' },
  { name: 'Leather', major: 6, severe: 13, score: 3, text: '' },
  { name: 'Chainmail', major: 7, severe: 15, score: 4, text: 'Heavy: −1 Evasion.' },
  {
    name: 'Full Plate',
    major: 8,
    severe: 17,
    score: 4,
    text: 'Very Heavy: −2 Evasion, −1 Agility.',
  },
] as const;

/** DH-4: refuses gear that cannot be carried or used together. */
export function checkGear(pc: CharacterValues): void {
  const held = pc.weapons.filter(({ equipped }) => equipped);
  const worn = pc.armors.filter(({ equipped }) => equipped);
  const tier = tierOf(pc.level);
  for (const gear of [...held, ...worn]) {
    if (gear.tier > tier) refuse(`${gear.name} is tier ${gear.tier}; ${pc.name} is tier ${tier}.`);
  }
  for (const weapon of held) {
    if (held.some((other) => other !== weapon && other.slot === weapon.slot)) {
      refuse(`Only one ${weapon.slot} weapon can be equipped.`);
    }
    if (!pc.spellcast && (weapon.type === 'magic' || weapon.trait === 'spellcast')) {
      refuse(`${weapon.name} is a magic weapon, which needs a Spellcast trait.`);
    }
  }
  const hands = sum(held.map((weapon) => weapon.hands));
  if (hands > HANDS) refuse(`The equipped weapons need ${hands} hands.`);
  if (pc.weapons.length - held.length > MAX_SPARE_WEAPONS) {
    refuse(`${pc.name} can carry ${MAX_SPARE_WEAPONS} spare weapons at most.`);
  }
  if (worn.length > 1) refuse('Only one armor can be worn.');
}

/** Equips a weapon, and stows whatever held its slot or its hands. */
export const withWeaponEquipped = (weapons: readonly Weapon[], chosen: Weapon): Weapon[] =>
  weapons.map((weapon) => {
    if (weapon.id === chosen.id) return { ...weapon, equipped: true };
    const isInTheWay = weapon.slot === chosen.slot || weapon.hands + chosen.hands > HANDS;
    return isInTheWay ? { ...weapon, equipped: false } : weapon;
  });

/** DH-4: swapping under pressure costs a Stress. */
export function equipWeapon(id: SheetId, weaponId: string, underPressure: boolean): Action {
  return action(id, 'gear', (world) => {
    const pc = characters.get(world, id);
    const weapon = itemIn(pc.weapons, weaponId, 'weapon');
    const after = { ...pc, weapons: withWeaponEquipped(pc.weapons, weapon) };
    checkGear(after);
    const cost = payStress(pc, underPressure ? 1 : 0, 'Swapping under pressure');
    return {
      title: `Equipped ${weapon.name}`,
      intents: [...cost, ...characters.on(pc).edit(pc, after)],
    };
  });
}

export function wearArmor(id: SheetId, armorId: string | null): Action {
  return action(id, 'gear', (world) => {
    const pc = characters.get(world, id);
    const title =
      armorId === null ? 'Took armor off' : `Put on ${itemIn(pc.armors, armorId, 'armor').name}`;
    const after = {
      ...pc,
      armors: pc.armors.map((armor) => ({ ...armor, equipped: armor.id === armorId })),
    };
    checkGear(after);
    const hasFeature = [wornArmor(pc), wornArmor(after)].some((armor) => armor?.text);
    return {
      title: hasFeature ? `${title}: apply its feature by hand` : title,
      intents: characters.on(pc).edit(pc, after),
    };
  });
}

export function addItem(id: SheetId, typedName: string, consumable: boolean): Action {
  return action(id, 'gear', (world) => {
    const pc = characters.get(world, id);
    const name = requireName(typedName, 'item');
    if (pc.inventory.some((item) => item.name === name)) {
      refuse(`${pc.name} already has ${name}. Raise its count instead.`);
    }
    const count = { value: 1, limit: consumable ? MAX_CONSUMABLES : null };
    const item: InventoryItem = { id: world.newId(), name, consumable, count };
    return { title: `Gained ${name}`, intents: [characters.on(pc).put('inventory', item)] };
  });
}

/** The last one gone takes its line with it. */
export function countItem(id: SheetId, itemId: string, by: number): Action {
  return action(id, 'gear', (world) => {
    const pc = characters.get(world, id);
    const item = itemIn(pc.inventory, itemId, 'item');
    requireRoom(item.count, by, pc.name, `of ${item.name}`);
    const verb = by > 0 ? 'Gained' : item.consumable ? 'Used' : 'Dropped';
    const { effect, log } = characters.on(pc).item('inventory', item).pay('count', by);
    const gone = item.count.value + by === 0 ? [characters.on(pc).drop(item)] : [];
    return { title: `${verb} ${item.name}`, intents: [{ effect, log }, ...gone] };
  });
}

/** DH-5: gold is counted in coins, so it carries upward by itself. */
export const COINS_IN = { chest: 1000, bag: 100, handful: 10, coin: 1 } as const;
export type GoldUnit = keyof typeof COINS_IN;

export const goldIn = (coins: number, unit: GoldUnit) => Math.floor(coins / COINS_IN[unit]) % 10;

export function adjustGold(id: SheetId, unit: GoldUnit, count: number): Action {
  return action(id, 'gold', (world) => {
    const pc = characters.get(world, id);
    const by = count * COINS_IN[unit];
    const amount = plural(Math.abs(count), unit);
    if (pc.gold.value + by < 0) refuse(`${pc.name} has less than ${amount} of gold.`);
    if (pc.gold.value + by > MAX_GOLD) refuse(`${pc.name} cannot carry a second chest of gold.`);
    const gold = characters.on(pc);
    return {
      title: `${by > 0 ? 'Gained' : 'Spent'} ${amount} of gold`,
      intents: [by > 0 ? gold.add('gold', by) : gold.pay('gold', by)],
    };
  });
}
