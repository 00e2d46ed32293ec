import { clamp } from '@/rules/core/numbers';

/** WG-10 */
export const ATTRIBUTES = ['insight', 'perception', 'physique', 'resolve'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

// prettier-ignore
export const HARM_TYPES = [
  'acidic', 'blast', 'bludgeoning', 'cold', 'flame', 'hacking', 'piercing', 'shock', 'sonic', 'stress',
] as const;
export type HarmType = (typeof HARM_TYPES)[number];

/** WG-6: each rank is worth its place in the list, in marks of harm or boxes of progress. */
export const HARMFUL_TROUBLES = ['medium', 'high', 'major'] as const;
export const TROUBLES = ['none', ...HARMFUL_TROUBLES] as const;
export type Trouble = (typeof TROUBLES)[number];

export const EFFECTS = ['low', 'normal', 'high', 'major'] as const;

/** Moves along a list of ranks, and stops at its ends. */
export const shifted = <Rank>(ranks: readonly Rank[], rank: Rank, by: number): Rank =>
  ranks[clamp(ranks.indexOf(rank) + by, 0, ranks.length - 1)] ?? rank;

// prettier-ignore
export const LEGACIES = [
  'Demonologist', 'Fae', 'Fetch', 'Jumper', 'Magus', 'Moirai', 'Necromancer', 'Psychic',
  'Spiritualist', 'Vampire', 'Vigil', 'Werebeast',
] as const;
