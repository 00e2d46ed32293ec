export const ASPECTS = ['body', 'mind', 'spirit'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** LN-15: each Aspect's Power, Precision and Persistence. */
export const QUALITIES_OF = {
  body: ['strength', 'agility', 'endurance'],
  mind: ['knowledge', 'wisdom', 'devotion'],
  spirit: ['presence', 'intuition', 'faith'],
} as const;
export const QUALITIES = ASPECTS.flatMap((aspect) => QUALITIES_OF[aspect]);
export type Quality = (typeof QUALITIES)[number];

export const aspectOf = (quality: Quality): Aspect =>
  ASPECTS.find((aspect) => QUALITIES_OF[aspect].some((each) => each === quality)) ?? 'body';

/** LN-16: the lowest score that reaches each modifier from −1 up. */
const MODIFIER_STEPS = [1, 2, 4, 7, 11, 16, 22];
export const modifierOf = (score: number) =>
  MODIFIER_STEPS.filter((step) => score >= step).length - 2;

export const DIE_SIZES = [2, 4, 6, 8, 10, 12] as const;
export type DieSize = (typeof DIE_SIZES)[number];

/** LN-3, by level. */
export const PROFICIENCIES = [
  'Untrained',
  'Neophyte',
  'Apprentice',
  'Journeyman',
  'Artisan',
  'Master',
];
export const trainingDie = (level: number) => 2 + 2 * level;

/** LN-9. */
export const DIFFICULTIES = [
  { target: 2, name: 'Easy', mastery: 'Novice', workmanship: 'Crude', modifier: -1 },
  { target: 4, name: 'Moderate', mastery: 'Apprentice', workmanship: 'Common', modifier: 0 },
  { target: 6, name: 'Tricky', mastery: 'Journeyman', workmanship: 'Uncommon', modifier: 1 },
  { target: 8, name: 'Challenging', mastery: 'Artisan', workmanship: 'Rare', modifier: 2 },
  { target: 10, name: 'Foolhardy', mastery: 'Master', workmanship: 'Epic', modifier: 3 },
  { target: 12, name: 'Absurd', mastery: 'Grandmaster', workmanship: 'Legendary', modifier: 4 },
  { target: 14, name: 'Preternatural', mastery: 'Paragon', workmanship: 'Singular', modifier: 5 },
];

/** LN-20. */
export const CAMPAIGN_TYPES = [
  'doomed',
  'normal',
  'awakened',
  'fated',
  'chosen',
  'mythic',
] as const;
export const CAMPAIGNS = {
  doomed: { die: 2, points: 18, topLevel: 1, factionDice: 1 },
  normal: { die: 4, points: 32, topLevel: 2, factionDice: 2 },
  awakened: { die: 6, points: 44, topLevel: 3, factionDice: 2 },
  fated: { die: 8, points: 56, topLevel: 3, factionDice: 3 },
  chosen: { die: 10, points: 68, topLevel: 4, factionDice: 3 },
  mythic: { die: 12, points: 80, topLevel: 4, factionDice: 4 },
};

/** LN-23. */
export const CONDITIONS = ['Bleeding', 'Poisoned', 'Diseased', 'Unbalanced'].map((name) => ({
  name,
}));

/** LN-24, by successes. */
export const BRACKETS = ['Confused', 'Off-Balance', 'Prepared', 'Fluid'] as const;

/** LN-25. */
export const MOMENTUM = 3;
export const DEFENCES = ['dodge', 'block', 'parry'] as const;
