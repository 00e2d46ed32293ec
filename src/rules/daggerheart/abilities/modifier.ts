import * as v from 'valibot';
import { flag, integer, many, maybe, oneOf } from '@/rules/core/sheet/schema';
import { TRAITS } from '../character/traits';
import { amountExtras, amountSchema, DIE_SIDES, SCALES } from './amount';

// DH-34: what a feature does, as data. A modifier says what changes, by how much, on what, and when.

export const STATS = [
  'evasion',
  'major',
  'severe',
  'armor',
  'hp',
  'stress',
  'proficiency',
] as const;
export type Stat = (typeof STATS)[number];

/** Kinds of modifier, by the moment at which the rules look for them. */
// prettier-ignore
export const MODIFIER_KINDS = {
  sheet: [
    ...STATS, 'thresholds', ...TRAITS, 'traits', 'holds-tokens', 'difficulty', 'resist', 'immune',
    'unhindered', 'shrouded', 'exposed', 'hampered', 'halve-evasion',
  ],
  roll: [
    'bonus', 'advantage', 'disadvantage', 'ignore-disadvantage', 'hope-d20', 'double-experience',
    'help-die',
  ],
  result: [
    'reroll-hope', 'reroll-fear', 'reroll-both', 'swap-dice', 'fear-to-hope', 'spread',
    'spread-half', 'succeed', 'to-fear', 'to-critical', 'forgo-hope', 'forgo-fear', 'no-damage',
    'reroll-ones', 'earn-hope', 'earn-token',
  ],
  dealing: [
    'damage', 'extra-die', 'drop-lowest', 'bigger-die', 'die-size', 'explode', 'ones-count',
    'max-die', 'reroll-low', 'double', 'half-damage', 'best-twice', 'matches-double', 'combo',
    'pierce', 'nonlethal', 'as-magic', 'as-physical', 'instead', 'direct', 'as-severe',
  ],
  taking: [
    'halve', 'reduce', 'less-severe', 'more-severe', 'firmer-armor', 'no-armor', 'negate', 'parry',
    'frail', 'intercept',
  ],
  use: ['clear-hp', 'clear-stress', 'clear-armor', 'gain-hope', 'share-die', 'hold-dice'],
  other: [
    'extra-move', 'long-move', 'session-hope', 'tag-team', 'extra-card', 'ignore-burden',
    'experience', 'free-slot', 'hope-slot', 'companion', 'companion-training', 'spotlight-cost',
    'spotlight-stress', 'slow',
  ],
} as const;
export type Moment = keyof typeof MODIFIER_KINDS;
export type ModifierKind = (typeof MODIFIER_KINDS)[Moment][number];

/** What can be true of a roll, or of a blow. `own` is an attack with the modifier's own weapon. */
// prettier-ignore
export const TAGS = [
  'action', 'reaction', 'attack', 'own', 'primary', 'melee', 'spellcast', ...TRAITS, 'experience',
  'with-fear', 'failed', 'hope-die-1', 'weapon', 'tag-team', 'success', 'critical', 'with-hope', 'vulnerable-target',
  'physical', 'magic', 'minor', 'major', 'severe', 'armor-marked', 'no-armor-marked', 'wounded', 'defeated',
  'tokens-full', 'no-tokens', 'last-token', 'no-hope', 'no-stress', 'no-armor-left', 'with-advantage', 'from-hiding',
] as const;
export type Tag = (typeof TAGS)[number];

export const tagsWhere = (facts: Partial<Record<Tag, boolean>>) => TAGS.filter((tag) => facts[tag]);

/** `chosen` is offered to the player, who then pays the feature's cost. */
// prettier-ignore
export const WHENS = [
  'always', 'chosen', 'active', 'hopeful', 'wounded', 'vulnerable', 'weaponless', 'armored', 'unarmored', 'touched', 'stressed-out', 'armor-spent', 'holding-tokens', 'hidden',
] as const;

// prettier-ignore

export const modifierSchema = v.object({
  does: v.picklist(Object.values(MODIFIER_KINDS).flat()),
  /** Multiplied by `per`. With a `die`, it is the number of dice. */
  amount: integer(1),
  per: oneOf(SCALES, 'one'),
  die: maybe(v.picklist(DIE_SIDES)),
  /** Added to the dice. */
  plus: integer(),
  /** The die is one size larger from level 5. */
  grows: flag(),
  /** All of these must be true. */
  on: many(v.picklist(TAGS)),
  when: oneOf(WHENS, 'always'),
  ...amountExtras,
  /** It applies only if one of these dice shows at least that. */
  odds: v.optional(v.object({ dice: amountSchema, atLeast: v.number() })),
  /** The conditions that `unhindered` keeps off, or the only abilities and weapons that it applies to. */
  names: v.optional(v.array(v.string())),
/** For a reroll: only the dice that this feature added. */
diceOf: v.optional(v.string()),
});
export type Modifier = v.InferOutput<typeof modifierSchema>;

export const modifierOf = (does: ModifierKind, rest: Partial<Modifier> = {}): Modifier => ({
  does,
  amount: 1,
  per: 'one',
  die: null,
  plus: 0,
  grows: false,
  on: [],
  when: 'always',
  ...rest,
});
