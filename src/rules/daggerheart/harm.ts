import { action, type Action, type Intent, type SheetScene } from '../core/action';
import type { ThreadId } from '../core/entry';
import { refuse } from '../core/refusal';
import { ruled, rulingsAt } from '../core/rulings';
import { isFull, roomOn, type SheetId } from '../core/sheet';
import { worded } from '../core/tracks';
import { adversaries, type Adversary } from './adversary';
import { characters, type Character } from './character';
import type { Creature } from './conditions';
import { thresholdOf, wornArmor } from './derived';
import { MASSIVE_DAMAGE } from './rulings';
import { DAMAGE_KINDS, type DamageKind, type DamageType } from './traits';

/** Indexed by the HP that each marks. */
const SEVERITIES = ['No harm', 'Minor', 'Major', 'Severe', 'Massive'] as const;

export interface Blow {
  amount: number;
  type: DamageType;
  /** Resistance from something that the sheet does not know of. */
  resisted?: boolean;
  reduction?: number;
  direct?: boolean;
  useArmor?: boolean;
}

interface Thresholds {
  major: number | null;
  severe: number | null;
}

export interface Harm {
  /** After immunity, resistance and reductions. */
  damage: number;
  severity: (typeof SEVERITIES)[number];
  hp: number;
  armor: number;
}

/** Damage of both types needs protection from both. */
const covers = (kinds: readonly DamageKind[], type: DamageType) =>
  (type === 'both' ? DAMAGE_KINDS : [type]).every((kind) => kinds.includes(kind));

export const resists = (creature: Creature, type: DamageType) =>
  covers([...creature.resistant, ...creature.immune], type);

/** DH-20, steps 2 and 3. */
function damageTo(creature: Creature, blow: Blow): number {
  if (covers(creature.immune, blow.type)) return 0;
  const isHalved = blow.resisted || resists(creature, blow.type);
  const resisted = isHalved ? Math.ceil(blow.amount / 2) : blow.amount;
  return Math.max(0, resisted - (blow.reduction ?? 0));
}

/** DH-20, step 4. */
function hpFor(damage: number, { major, severe }: Thresholds, massive: boolean): 0 | 1 | 2 | 3 | 4 {
  if (damage <= 0) return 0;
  if (severe !== null && damage >= severe) return massive && damage >= 2 * severe ? 4 : 3;
  return major !== null && damage >= major ? 2 : 1;
}

function harmTo(scene: SheetScene, creature: Creature, thresholds: Thresholds, blow: Blow): Harm {
  const massive = ruled(MASSIVE_DAMAGE, rulingsAt(scene, creature.id)) === 'on';
  const damage = damageTo(creature, blow);
  const hp = hpFor(damage, thresholds, massive);
  return { damage, severity: SEVERITIES[hp], hp, armor: 0 };
}

/** DH-20, step 5: why no Armor Slot can be marked, if none can. */
export function armorBar(pc: Character, blow: Pick<Blow, 'direct'>): string | null {
  const armor = wornArmor(pc);
  if (blow.direct) return 'Armor does not reduce direct damage.';
  if (!armor) return `${pc.name} wears no armor.`;
  return isFull(armor.slots) ? `${pc.name} has no Armor Slot left.` : null;
}

export function harmToCharacter(scene: SheetScene, pc: Character, blow: Blow): Harm {
  const thresholds = {
    major: thresholdOf(pc, 'major').value,
    severe: thresholdOf(pc, 'severe').value,
  };
  const harm = harmTo(scene, pc, thresholds, blow);
  const armor = blow.useArmor && harm.hp > 0 && armorBar(pc, blow) === null ? 1 : 0;
  return { ...harm, hp: harm.hp - armor, armor };
}

export const harmToAdversary = (scene: SheetScene, foe: Adversary, blow: Blow) =>
  harmTo(scene, foe, foe, blow);

/** "9 damage: Major, 2 HP" */
export function describeHarm({ amount }: Blow, { damage, severity, hp, armor }: Harm): string {
  const taken = damage === amount ? `${amount} damage` : `${amount} damage, down to ${damage}`;
  if (damage === 0) return `${taken}: no HP`;
  return `${taken}: ${severity}, ${hp === 0 ? 'no' : hp} HP${armor > 0 ? ' with armor' : ''}`;
}

/** `from` is the damage roll, if it was made on this device. */
export function takeDamage(id: SheetId, blow: Blow, from?: ThreadId): Action {
  const take = action(id, 'damage', (world) => {
    const pc = characters.get(world, id);
    if (world.focus.dependents.some(({ actor }) => actor === id)) {
      refuse(`${pc.name} has already taken that damage.`);
    }
    const harm = harmToCharacter(world, pc, blow);
    const armor = wornArmor(pc);
    const intents: Intent[] = [];
    if (armor && harm.armor > 0)
      intents.push(characters.on(pc).item('armors', armor).pay('slots', harm.armor));
    if (harm.hp > 0) intents.push(characters.on(pc).add('hp', harm.hp));
    return { title: describeHarm(blow, harm), intents, dependsOn: from ? [from] : [] };
  });
  return { ...take, thread: from };
}

export function woundAdversary(foe: Adversary, { hp }: Harm): Intent[] {
  if (hp === 0) return [];
  const wound = adversaries.on(foe).add('hp', hp);
  return [hp >= roomOn(foe.hp) ? worded(wound, 'defeated') : wound];
}

export function damageAdversary(id: SheetId, blow: Blow): Action {
  return action(id, 'damage', (world) => {
    const foe = adversaries.get(world, id);
    const harm = harmToAdversary(world, foe, blow);
    return { title: describeHarm(blow, harm), intents: woundAdversary(foe, harm) };
  });
}
