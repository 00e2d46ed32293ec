/** CD-15. */
export const ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'awareness',
  'charisma',
] as const;
export type Ability = (typeof ABILITIES)[number];
export const ABSENT_ABILITY = -5;

/** CD-16. */
export const RESISTANCES = [
  'defense',
  'toughness',
  'reflex',
  'fortitude',
  'wits',
  'might',
  'perception',
  'will',
] as const;
export type Resistance = (typeof RESISTANCES)[number];

export const KEY_ABILITIES: Record<Resistance, Ability> = {
  defense: 'dexterity',
  toughness: 'constitution',
  reflex: 'dexterity',
  fortitude: 'constitution',
  wits: 'intelligence',
  might: 'strength',
  perception: 'awareness',
  will: 'charisma',
};

/** What a Resistance has in place of a d20. */
export const FIXED_DIE = 10;

/** CD-11. */
export const ROLES = ['Controller', 'Defender', 'Leader', 'Striker', 'Trickster'];

/** CD-18. */
export const FEAT_TYPES = [
  'general',
  'skill',
  'role',
  'gear',
  'fortune',
  'combat',
  'combat-dice',
] as const;
export const MODULES = ['skills', 'feats', 'fx-and-gear'] as const;

/** CD-23: how many Penalties each gives. */
export const HINDRANCES = {
  'into-melee': { name: 'Into melee', penalties: 1 },
  'out-of-melee': { name: 'Out of melee', penalties: 1 },
  'light-cover': { name: 'Light cover', penalties: 1 },
  'hard-cover': { name: 'Hard cover', penalties: 2 },
  concealment: { name: 'Concealment', penalties: 1 },
};
export const HINDRANCE_IDS = [
  'into-melee',
  'out-of-melee',
  'light-cover',
  'hard-cover',
  'concealment',
] as const;

export const CONDITIONS = [
  { name: 'Staggered', reminder: 'One action a turn. It cost half the Combat Dice.' },
  { name: 'Helpless', reminder: 'Cannot act. Defense loses its ranks and Dexterity.' },
  { name: 'Flat-Footed', reminder: 'Defense loses its ranks, until their turn.' },
  { name: 'Surprised', reminder: 'Defense loses its ranks.' },
  { name: 'Off-Balance' },
  { name: 'Dying' },
  { name: 'Dead' },
];
