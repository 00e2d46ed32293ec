import { refuse, tryRule } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import { isFull } from '@/rules/core/sheet/sheet';
import { nameKey } from '@/rules/core/words';
import type { Modifier, ModifierKind } from '../abilities/modifier';
import type { AdversaryValues } from '../foes/adversary';
import type { CharacterValues } from './character';

/** DH-22 */
export const CONDITIONS = [
  { name: 'Hidden', reminder: 'Rolls against you have disadvantage. Attacking ends it.' },
  { name: 'Restrained', reminder: 'You can act, but not move.' },
  { name: 'Vulnerable', reminder: 'Rolls against you have advantage.' },
] as const;

export type Creature = CharacterValues | AdversaryValues;

export const isCharacter = <C extends Creature>(
  creature: C,
): creature is Extract<C, CharacterValues> => 'fate' in creature;

/** DH-21 */
export const isStressedOut = ({ stress }: Creature) => stress.value > 0 && isFull(stress);

const grantsOn = ({ activeSpells }: Creature) => activeSpells.flatMap(({ grant }) => grant ?? []);

/** What its grants do to a creature. */
export const grantedTo = (creature: Creature, kind: ModifierKind): Modifier[] =>
  grantsOn(creature).flatMap(({ passives = [] }) => passives.filter(({ does }) => does === kind));

export function conditionsOf(creature: Creature): string[] {
  const keptOff = grantedTo(creature, 'unhindered').flatMap(({ names = [] }) => names);
  const all = [
    ...creature.conditions.map(({ name }) => name),
    ...grantsOn(creature).flatMap(({ conditions = [] }) => conditions),
    ...(isStressedOut(creature) ? ['Vulnerable'] : []),
  ];
  return unique(all).filter((name) => !keptOff.includes(name));
}

export const isVulnerable = (creature: Creature) =>
  conditionsOf(creature).map(nameKey).includes(nameKey('Vulnerable'));

/** One roll serves every target, so a condition counts only if all of them have it. */
export function edgeAgainst(conditionsOfEach: readonly (readonly string[])[]) {
  const having = (name: string) =>
    conditionsOfEach.filter((names) => names.map(nameKey).includes(nameKey(name))).length;
  const all = (name: string) => having(name) > 0 && having(name) === conditionsOfEach.length;
  return {
    isMixed: having('Vulnerable') > 0 && !all('Vulnerable'),
    advantage: all('Vulnerable') ? ['Vulnerable target'] : [],
    disadvantage: all('Hidden') ? ['Hidden target'] : [],
  };
}

export type Edges = ReturnType<typeof edgeAgainst>;

/** DH-23 */
export const needsDeathMove = (pc: CharacterValues) =>
  isFull(pc.hp) && pc.fate === 'alive' && !pc.hasFacedDeath;

/** Refuses anything that a character would do, if they are in no state to. */
export function requireAble(pc: CharacterValues): void {
  const { name, fate } = pc;
  if (fate === 'dead' || fate === 'unconscious') refuse(`${name} is ${fate}.`);
  if (fate === 'retired') refuse(`${name} has retired.`);
  if (needsDeathMove(pc))
    refuse(`${name} has marked their last HP, so the death move comes first.`);
}

/** "Hopeless" stands for having no Hope. */
export const statesOf = (pc: CharacterValues) => [
  ...conditionsOf(pc),
  ...pc.activeSpells.map(({ name }) => name),
  ...(pc.hope.value === 0 ? ['Hopeless'] : []),
];

export const isAble = (pc: CharacterValues) => tryRule(() => requireAble(pc)).ok;

/** The unconscious are still there to be healed. */
export const isLiving = ({ fate }: CharacterValues) => fate !== 'dead' && fate !== 'retired';
