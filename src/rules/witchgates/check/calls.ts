import { memberOf, unique } from '@/rules/core/collections';
import { nameKey } from '@/rules/core/words';
import { skillName, type Character } from '../character/character';
import { ATTRIBUTES } from '../terms';
import type { Plan } from './plan';
import type { Basis } from './setup';

// The GM calls for an attribute, or for a skill by its name.

export const callsFor = (party: readonly Character[]): string[] => [
  ...ATTRIBUTES,
  ...unique(
    party.flatMap(({ skills }) => skills.filter(({ kind }) => kind === 'skill').map(skillName)),
  ).sort(),
];

/** Someone who lacks the skill rolls untrained. */
export function basisCalled(pc: Character, call: string): Basis {
  const attribute = memberOf(ATTRIBUTES, call);
  if (attribute) return { type: 'attribute', attribute };
  const skill = pc.skills.find(
    (each) => each.kind === 'skill' && nameKey(skillName(each)) === nameKey(call),
  );
  return skill ? { type: 'skill', id: skill.id } : { type: 'untrained' };
}

/** A player may put forward another skill that fits. */
export const answersCall = ({ attribute }: Plan, call: string) =>
  attribute === (memberOf(ATTRIBUTES, call) ?? null);
