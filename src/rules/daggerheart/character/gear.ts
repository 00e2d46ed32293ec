import { action, type Action, type ActionContext } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse, tryRule } from '@/rules/core/action/refusal';
import { upsert } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import type { Named } from '@/rules/core/sheet/schema';
import { payStress } from '../abilities/costs';
import { hasModifier } from '../abilities/in-play';
import {
  characters,
  type Armor,
  type Character,
  type CharacterValues,
  type Weapon,
} from './character';
import { spellcastTraits, tierOf } from './derived';
import { reshape } from './reshape';

/** DH-4 */
const HANDS = 2;
const MAX_SPARE_WEAPONS = 2;

const handsOf = (pc: CharacterValues) => (hasModifier(pc, 'ignore-burden') ? Infinity : HANDS);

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
    if (
      spellcastTraits(pc).length === 0 &&
      (weapon.type === 'magic' || weapon.trait === 'spellcast')
    ) {
      refuse(`${weapon.name} is a magic weapon, which needs a Spellcast trait.`);
    }
  }
  const hands = sum(held.map((weapon) => weapon.hands));
  if (hands > handsOf(pc)) refuse(`The equipped weapons need ${hands} hands.`);
  if (pc.weapons.length - held.length > MAX_SPARE_WEAPONS) {
    refuse(`${pc.name} can carry ${MAX_SPARE_WEAPONS} spare weapons at most.`);
  }
  if (worn.length > 1) refuse('Only one armor can be worn.');
}

/** Equips a weapon, and stows whatever held its slot or its hands. */
const withWeaponEquipped = (pc: CharacterValues, chosen: Weapon): Weapon[] =>
  pc.weapons.map((weapon) => {
    if (weapon.id === chosen.id) return { ...weapon, equipped: true };
    const isInTheWay = weapon.slot === chosen.slot || weapon.hands + chosen.hands > handsOf(pc);
    return isInTheWay ? { ...weapon, equipped: false } : weapon;
  });

/** DH-4: swapping under pressure costs a Stress. */
export const equipWeapon = defineMove(
  'equip-weapon',
  (id: SheetId, weaponId: string, underPressure: boolean) =>
    action(id, 'gear', (context) => {
      const pc = characters.get(context, id);
      const weapon = itemIn(pc.weapons, weaponId, 'weapon');
      const after = { ...pc, weapons: withWeaponEquipped(pc, weapon) };
      checkGear(after);
      const cost = payStress(pc, underPressure ? 1 : 0, 'Swapping under pressure');
      return {
        title: `Equipped ${weapon.name}`,
        intents: [...cost, ...reshape(pc, after)],
      };
    }),
);

export const wearArmor = defineMove('wear-armor', (id: SheetId, armorId: string | null) =>
  action(id, 'gear', (context) => {
    const pc = characters.get(context, id);
    const title =
      armorId === null ? 'Took armor off' : `Put on ${itemIn(pc.armors, armorId, 'armor').name}`;
    const after = {
      ...pc,
      armors: pc.armors.map((armor) => ({ ...armor, equipped: armor.id === armorId })),
    };
    checkGear(after);
    return { title, intents: reshape(pc, after) };
  }),
);

function changeGear(
  id: SheetId,
  title: string,
  change: (pc: Character, context: ActionContext) => Partial<CharacterValues>,
): Action {
  return action(id, 'gear', (context) => {
    const pc = characters.get(context, id);
    const after = { ...pc, ...change(pc, context) };
    checkGear(after);
    return { title, intents: reshape(pc, after) };
  });
}

export const stowWeapon = defineMove('stow-weapon', (id: SheetId, weapon: Named) =>
  changeGear(id, `Stowed ${weapon.name}`, (pc) => ({
    weapons: upsert(pc.weapons, { ...itemIn(pc.weapons, weapon.id, 'weapon'), equipped: false }),
  })),
);

export const discardGear = defineMove('discard-gear', (id: SheetId, gear: Named) =>
  changeGear(id, `Dropped ${gear.name}`, ({ weapons, armors }) => ({
    weapons: weapons.filter((each) => each.id !== gear.id),
    armors: armors.filter((each) => each.id !== gear.id),
  })),
);

/** New gear is put to use at once if it can be, with nothing taken off for it. */
function equippedIfFree<Gear extends Weapon | Armor>(
  pc: Character,
  gear: Gear,
  withGear: (gear: Gear) => Partial<CharacterValues>,
) {
  const equipped = withGear({ ...gear, equipped: true });
  return tryRule(() => checkGear({ ...pc, ...equipped })).ok
    ? equipped
    : withGear({ ...gear, equipped: false });
}

export const gainWeapon = defineMove('gain-weapon', (id: SheetId, weapon: Weapon) =>
  changeGear(id, `Gained ${weapon.name}`, (pc, { newId }) =>
    equippedIfFree(pc, { ...weapon, id: newId() }, (gear) => ({ weapons: [...pc.weapons, gear] })),
  ),
);

export const gainArmor = defineMove('gain-armor', (id: SheetId, armor: Armor) =>
  changeGear(id, `Gained ${armor.name}`, (pc, { newId }) =>
    equippedIfFree(pc, { ...armor, id: newId() }, (gear) => ({ armors: [...pc.armors, gear] })),
  ),
);
