import * as v from 'valibot';
import { TRAITS } from '../character/traits';

// One way to say "how much", for modifiers and steps alike.

// prettier-ignore
export const SCALES = [
  'one', 'proficiency', 'half-proficiency', 'tier', 'level', 'spellcast', ...TRAITS, 'half-agility',
  'finesse-or-agility', 'armor', 'armor-left', 'own-hp', 'own-stress', 'fear', 'domain-cards', 'tokens', 'token-room', 'spent', 'half-spent',
  'marked', 'fear-die', 'pcs', 'stress-left',
] as const;
export type Scale = (typeof SCALES)[number];

export const DIE_SIDES = [4, 6, 8, 10, 12, 20] as const;
export type DieSides = (typeof DIE_SIDES)[number];

/** The parts that a stored modifier lacks unless it needs them. */
export const amountExtras = {
  /** In place of `amount`, for tiers 1 to 4. */
  byTier: v.optional(v.array(v.number())),
  /** The least that `amount` times `per` comes to. */
  min: v.optional(v.number()),
  /** Only the highest die counts. */
  keepsHighest: v.optional(v.boolean()),
  /** One more die is thrown, and the lowest is left out. */
  dropsLowest: v.optional(v.boolean()),
  /** It is the number of dice that show this or more. */
  countsFrom: v.optional(v.number()),
  /** In a grant: it is worked out from the caster when it is granted, and not from its holder later. */
  isCasters: v.optional(v.boolean()),
};

export const amountSchema = v.object({
  /** Multiplied by `per`. With a `die`, it is the number of dice. */
  amount: v.optional(v.number()),
  per: v.optional(v.picklist(SCALES)),
  die: v.nullish(v.picklist(DIE_SIDES)),
  plus: v.optional(v.number()),
  /** The die is one size larger from level 5. */
  grows: v.optional(v.boolean()),
  ...amountExtras,
});
export type Amount = v.InferOutput<typeof amountSchema>;

/** What an amount can be scaled by, besides its creature's sheet. */
export interface Scope {
  /** On the feature or the grant that it belongs to. */
  tokens?: number;
  /** How many more it could hold. */
  tokenRoom?: number;
  /** The GM's. */
  fear?: number;
  /** How many players are at the table. */
  pcs?: number;
  spent?: number;
  /** The HP that the blow at hand marked. */
  marked?: number;
  fearDie?: number;
  /** How many cards of its own domain the character has. */
  domainCards?: number;
}

/** As good as no limit. */
export const ANY = 99;
