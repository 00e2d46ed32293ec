export const ATTRIBUTES = [
  'strength',
  'dexterity',
  'durability',
  'intellect',
  'awareness',
  'charm',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** OB-8. */
export const modifierOf = (score: number) => Math.floor((score - 10) / 2);

/** OB-20. */
export const DAMAGE_TYPES = [
  'ballistic',
  'blast',
  'cold',
  'corruption',
  'electric',
  'energy',
  'fire',
  'impact',
  'mental',
  'piercing',
  'radiation',
  'slashing',
  'toxic',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const DAMAGE_DICE = [4, 6, 8, 10, 12, 20] as const;

/** OB-6. */
export const THRESHOLDS = [
  { name: 'Easy', value: 8 },
  { name: 'Average', value: 11 },
  { name: 'Hard', value: 14 },
  { name: 'Very hard', value: 16 },
  { name: 'Severe', value: 18 },
  { name: 'Extreme', value: 21 },
];

/** OB-14. */
export const FATIGUE_CAUSES = [
  { points: 1, name: 'A day awake, or an hour of strain, heat or cold' },
  { points: 2, name: 'Serious injury, trauma, or an hour in a cursed place' },
  { points: 3, name: 'A Horror’s drain' },
];

export const TOP_LEVEL = 18;
