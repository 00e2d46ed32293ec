import { action, afterIntents, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { isFull, roomOn } from '@/rules/core/sheet/sheet';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import type { Ending } from '../abilities/ability';
import { throwAmount } from '../abilities/binding';
import { canPayFor, payFor } from '../abilities/costs';
import { endAt, expire } from '../abilities/grants';
import {
  abilitiesOffered,
  abilitiesUsed,
  hasModifier,
  modifiersOf,
  type Applying,
  type Occasion,
} from '../abilities/in-play';
import { tagsWhere, type ModifierKind, type Tag } from '../abilities/modifier';
import { facingDeathAgain } from '../abilities/recovery';
import { runAbilities, runAutomatic, toldToGm } from '../abilities/running';
import { characters, type Character } from '../character/character';
import { needsDeathMove, type Creature } from '../character/conditions';
import { amountOf, armorOf, statOf } from '../character/derived';
import { DAMAGE_KINDS, kindsIn, type DamageKind, type DamageType } from '../character/traits';
import { MASSIVE_DAMAGE } from '../rulings';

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
  /** The ids of the features that a character chose against it. */
  features?: string[];
  /** No other Minion is in range of the attack. */
  isLone?: boolean;
  /** The faces of its dice, for a parry. */
  faces?: number[];
  /** The Major threshold counts as this much lower. */
  pierce?: number;
  /** It marks Stress in place of HP. */
  isNonlethal?: boolean;
  /** It is Severe, whatever its amount. */
  isSevere?: boolean;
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
  /** How many more Minions it defeats. */
  minions: number;
}

function protectionOf(creature: Creature, kind: 'resist' | 'immune'): DamageKind[] {
  const stored = kind === 'resist' ? creature.resistant : creature.immune;
  const isGiven = (each: DamageKind) => hasModifier(creature, kind, { tags: [each] });
  return DAMAGE_KINDS.filter((each) => stored.includes(each) || isGiven(each));
}

/** Damage of both types needs protection from both. */
const covers = (kinds: readonly DamageKind[], type: DamageType) =>
  kindsIn(type).every((kind) => kinds.includes(kind));

export const resists = (creature: Creature, type: DamageType) =>
  covers([...protectionOf(creature, 'resist'), ...protectionOf(creature, 'immune')], type);

/** DH-20, steps 2 and 3. */
function damageTo(creature: Creature, blow: Blow): number {
  if (covers(protectionOf(creature, 'immune'), blow.type)) return 0;
  const isHalved = blow.resisted || resists(creature, blow.type);
  const amount = hasModifier(creature, 'frail', { tags: kindsIn(blow.type) })
    ? 2 * blow.amount
    : blow.amount;
  const resisted = isHalved ? Math.ceil(amount / 2) : amount;
  return Math.max(0, resisted - (blow.reduction ?? 0));
}

/** DH-20, step 4. */
function hpFor(damage: number, { major, severe }: Thresholds, massive: boolean): 0 | 1 | 2 | 3 | 4 {
  if (damage <= 0) return 0;
  if (severe !== null && damage >= severe) return massive && damage >= 2 * severe ? 4 : 3;
  return major !== null && damage >= major ? 2 : 1;
}

export function harmTo(
  gameState: SheetState,
  creature: Creature & Placed,
  thresholds: Thresholds,
  blow: Blow,
): Harm {
  const massive = ruled(MASSIVE_DAMAGE, rulingsAt(gameState, creature.id)) === 'on';
  const damage = damageTo(creature, blow);
  const major = thresholds.major === null ? null : thresholds.major - (blow.pierce ?? 0);
  const hp = blow.isSevere && damage > 0 ? 3 : hpFor(damage, { ...thresholds, major }, massive);
  return { damage, severity: SEVERITIES[hp], hp, armor: 0, minions: 0 };
}

/** DH-20, step 5: why no Armor Slot can be marked, if none can. */
export function armorBar(pc: Character, blow: Pick<Blow, 'direct' | 'type'>): string | null {
  const [unfit] = modifiersOf(pc, ['no-armor'], { tags: kindsIn(blow.type) });
  if (blow.direct) return 'Armor does not reduce direct damage.';
  if (unfit) return `${unfit.feature.source} does not stop this kind of damage.`;
  return isFull(armorOf(pc)) ? `${pc.name} has no Armor Slot left.` : null;
}

/** Without dice, as for a preview, a modifier that needs them does nothing. */
export function guarding(pc: Creature, throwDice?: DiceSource, only?: readonly Applying[]) {
  return (kind: ModifierKind, occasion: Occasion): number[] =>
    (
      only?.filter(({ modifier }) => modifier.does === kind) ?? modifiersOf(pc, [kind], occasion)
    ).flatMap(({ name, modifier, scope }) => {
      const { odds, die } = modifier;
      if (!odds && !die) return amountOf(pc, modifier, scope);
      if (!throwDice) return [];
      const binding = { user: pc, scope, throwDice };
      const isLucky =
        !odds || throwAmount(binding, odds.dice, name).faces.some((face) => face >= odds.atLeast);
      return isLucky ? throwAmount(binding, modifier, name).total : [];
    });
}

/** The attacker's dice that match any of the defender's are left out. */
function parried(
  pc: Character,
  { faces = [] }: Blow,
  occasion: Occasion,
  throwDice?: DiceSource,
): number {
  if (!throwDice || faces.length === 0) return 0;
  const own = modifiersOf(pc, ['parry'], occasion).flatMap(
    ({ name, modifier, scope }) =>
      throwAmount({ user: pc, scope, throwDice }, modifier, name).faces,
  );
  return sum(faces.filter((face) => own.includes(face)));
}

/** What is true of a blow that is known only by the HP that it marked. */
export const tagsOfMarks = (hp: number): Tag[] =>
  tagsWhere({ minor: hp === 1, major: hp >= 2, severe: hp >= 3, wounded: hp > 0 });

/** What is true of a blow, by the HP that its thresholds give and the HP that it marks. */
export const tagsOfHarm = ({ severity, hp, armor }: Harm, victim: Creature): Tag[] =>
  tagsWhere({
    minor: severity === 'Minor',
    major: SEVERITIES.indexOf(severity) >= 2,
    severe: SEVERITIES.indexOf(severity) >= 3,
    'armor-marked': armor > 0,
    'no-armor-marked': armor === 0,
    wounded: hp > 0,
    defeated: hp > 0 && hp >= roomOn(victim.hp),
  });

/** The blow, after whatever halves, reduces or negates it. */
export function softened(
  blow: Blow,
  guards: ReturnType<typeof guarding>,
  incoming: Occasion,
): Blow {
  const isNegated = guards('negate', incoming).length > 0;
  return {
    ...blow,
    reduction: isNegated ? blow.amount : (blow.reduction ?? 0) + sum(guards('reduce', incoming)),
    resisted: blow.resisted || guards('halve', incoming).length > 0,
  };
}

export const incomingOf = ({ type, features }: Blow) =>
  ({ at: 'taking', tags: kindsIn(type), chosen: features }) as const;

/** DH-34: some features change the damage, and others the HP that it comes to. */
export function harmToCharacter(
  gameState: SheetState,
  pc: Character,
  blow: Blow,
  throwDice?: DiceSource,
) {
  const guards = guarding(pc, throwDice);
  const incoming = incomingOf(blow);
  const thresholds = { major: statOf(pc, 'major').value, severe: statOf(pc, 'severe').value };
  const harm = harmTo(gameState, pc, thresholds, {
    ...softened(blow, guards, incoming),
    amount: blow.amount - parried(pc, blow, incoming, throwDice),
  });

  const armor = blow.useArmor && harm.hp > 0 && armorBar(pc, blow) === null ? 1 : 0;
  const stepsPerSlot = 1 + guards('firmer-armor', incoming).length;
  const left = Math.max(0, harm.hp - armor * stepsPerSlot);
  const facts = [
    ...tagsOfHarm({ ...harm, armor, hp: left }, pc),
    ...tagsWhere({ minor: left === 1 }),
  ];
  const landed = { ...incoming, tags: [...incoming.tags, ...facts], scope: { marked: left } };
  return {
    ...harm,
    armor,
    hp: Math.max(0, left - sum(guards('less-severe', landed))),
    tags: landed.tags,
    offered: abilitiesOffered(pc, landed),
    used: abilitiesUsed(pc, landed),
  };
}

/** "9 damage: Major, 2 HP" */
export function describeHarm(
  { amount }: Blow,
  { damage, severity, hp, armor, minions }: Harm,
): string {
  const taken = damage === amount ? `${amount} damage` : `${amount} damage, down to ${damage}`;
  if (damage === 0) return `${taken}: no HP`;
  if (minions > 0) return `${taken}: ${minions + 1} Minions fall`;
  return `${taken}: ${severity}, ${hp === 0 ? 'no' : hp} HP${armor > 0 ? ' with armor' : ''}`;
}

function cheatDeath(gameState: SheetState, id: SheetId, throwDice: DiceSource): Intent[] {
  const pc = characters.get(gameState, id);
  return needsDeathMove(pc)
    ? runAutomatic(gameState, throwDice, pc, { at: 'dying', tags: [] }).intents
    : [];
}

export function woundCharacter(
  gameState: SheetState,
  pc: Character,
  harm: ReturnType<typeof harmToCharacter>,
  throwDice: DiceSource,
): Intent[] {
  const { hp, armor, damage, tags } = harm;
  const used = harm.used.filter((usable) => !usable.ability.isAutomatic || canPayFor(pc, usable));
  const wound = [
    ...payFor(pc, used, armor > 0 ? [{ name: 'Armor', armor }] : []),
    ...(hp > 0 ? [characters.on(pc).add('hp', hp), ...facingDeathAgain(pc)] : []),
  ];
  const wounded = { sheets: afterIntents(gameState.sheets, wound) };
  const { intents, forTarget } = runAbilities(wounded, throwDice, pc.id, used, {
    tags,
    scope: { marked: hp },
  });
  const endings: Ending[] = [
    ...(damage > 0 ? (['damaged'] as const) : []),
    ...(hp >= roomOn(pc.hp) ? (['last-hp'] as const) : []),
  ];
  const hurt = [
    ...wound,
    ...intents,
    ...toldToGm(forTarget),
    ...expire(pc, ['hit']),
    ...endAt(pc, endings),
  ];
  return [
    ...hurt,
    ...cheatDeath({ sheets: afterIntents(gameState.sheets, hurt) }, pc.id, throwDice),
  ];
}

/** For damage that is heard across the table. */
export const takeDamage = defineMove('take-damage', (id: SheetId, blow: Blow) =>
  action(id, 'damage', (context) => {
    const pc = characters.get(context, id);
    const harm = harmToCharacter(context, pc, blow, context.throwDice);
    return {
      title: describeHarm(blow, harm),
      intents: woundCharacter(context, pc, harm, context.throwDice),
    };
  }),
);
