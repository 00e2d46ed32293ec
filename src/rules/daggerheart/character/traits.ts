import { capitalise } from '@/rules/core/words';

export const TRAITS = [
  'agility',
  'strength',
  'finesse',
  'instinct',
  'presence',
  'knowledge',
] as const;
export type Trait = (typeof TRAITS)[number];

/** What a weapon or a feature can roll: a trait, or whichever one is the Spellcast trait. */
export const ROLLED_TRAITS = [...TRAITS, 'spellcast'] as const;
export type RolledTrait = (typeof ROLLED_TRAITS)[number];

export const RANGES = ['melee', 'very-close', 'close', 'far', 'very-far'] as const;

/** "Very Close" */
export const rangeName = (range: (typeof RANGES)[number]) =>
  range.split('-').map(capitalise).join(' ');

export const DAMAGE_KINDS = ['physical', 'magic'] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

export const DAMAGE_TYPES = [...DAMAGE_KINDS, 'both'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const damageTypeName = (type: DamageType) => (type === 'both' ? 'physical and magic' : type);

export const kindsIn = (type: DamageType): readonly DamageKind[] =>
  type === 'both' ? DAMAGE_KINDS : [type];
