import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import { hasCondition } from '@/rules/core/sheet/conditions';
import { isFull } from '@/rules/core/sheet/sheet';
import { nameKey } from '@/rules/core/words';
import type { AdversaryValues } from '../gm/adversary';
import type { CharacterValues } from './character';

/** DH-22 */
export const CONDITIONS = [
  { name: 'Hidden', reminder: 'Rolls against you have disadvantage. Attacking ends it.' },
  { name: 'Restrained', reminder: 'You can act, but not move.' },
  { name: 'Vulnerable', reminder: 'Rolls against you have advantage.' },
] as const;

export type Creature = CharacterValues | AdversaryValues;

/** DH-21 */
export const isStressedOut = ({ stress }: Creature) => stress.value > 0 && isFull(stress);

export const isVulnerable = (creature: Creature) =>
  isStressedOut(creature) || hasCondition(creature, 'Vulnerable');

export const conditionsOf = (creature: Creature): string[] =>
  unique([
    ...creature.conditions.map(({ name }) => name),
    ...(isStressedOut(creature) ? ['Vulnerable'] : []),
  ]);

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
