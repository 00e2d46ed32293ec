import { refuse } from '@/rules/core/action/refusal';
import { hasCondition } from '@/rules/core/sheet/conditions';
import { isFull } from '@/rules/core/sheet/sheet';
import type { AdversaryValues } from '../gm/adversary';
import type { Character, CharacterValues } from './character';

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

/** One roll serves every target, so a condition counts only if all of them have it. */
export function edgeAgainst(targets: readonly (Creature | undefined)[]) {
  const all = (test: (creature: Creature) => boolean) =>
    targets.length > 0 && targets.every((target) => target !== undefined && test(target));
  return {
    isMixed: !all(isVulnerable) && targets.some((target) => target && isVulnerable(target)),
    advantage: all(isVulnerable) ? ['Vulnerable target'] : [],
    disadvantage: all((target) => hasCondition(target, 'Hidden')) ? ['Hidden target'] : [],
  };
}

export type Edges = ReturnType<typeof edgeAgainst>;

export function requireConscious({ name, fate }: Character): void {
  if (fate === 'dead' || fate === 'unconscious') refuse(`${name} is ${fate}.`);
  if (fate === 'retired') refuse(`${name} has retired.`);
}
