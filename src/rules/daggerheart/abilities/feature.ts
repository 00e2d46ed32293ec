import * as v from 'valibot';
import { formulaSchema } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import {
  each,
  flag,
  integer,
  list,
  many,
  maybe,
  oneOf,
  text,
  track,
} from '@/rules/core/sheet/schema';
import { DAMAGE_TYPES, ROLLED_TRAITS } from '../character/traits';
import { DURATIONS, RENEWALS } from './ability';
import { grantSchema, rulesSchema } from './ability-schema';
import { modifierSchema } from './modifier';

export const DAMAGE_SCALES = ['fixed', 'proficiency', 'spellcast'] as const;

/** Uses spent, for each of a feature's limited abilities. */
export const USE_TRACKS = ['usedFirst', 'usedSecond', 'usedThird', 'usedFourth'] as const;

/** What play changes on a feature or a grant. */
export const featureState = {
  tokens: track('', 'tally'),
  /** Faces that were rolled ahead, to be spent later. */
  held: many(v.number()),
  /** The latest rolls, blows and other events that it was used in answer to. */ answered:
    v.optional(v.array(v.string())),
  ...each(USE_TRACKS, track('Uses', 'quietly')),
};

/**
 * What any feature stores, be it a class's, a card's, a weapon's or a potion's. A built-in one is known by
 * its name, and stores only its state. The fields from `hopeCost` on are a short way to write one ability.
 */
export const mechanics = {
  /** In Tableside's words. */
  reminder: text(),
  /** Typed or imported by the user. */
  text: text(),
  /** Homebrew, or a built-in one that has been rewritten. */
  rules: v.optional(rulesSchema),
  ...featureState,
  hopeCost: integer(),
  stressCost: integer(),
  armorCost: integer(),
  tokenCost: integer(),
  /** Uses spent. With no limit, it can be used at will. */
  uses: track('Uses', 'quietly'),
  /** When its uses come back, and its tokens and held dice are cleared. */
  renews: maybe(v.picklist(RENEWALS)),
  /** Besides any that its text calls for. */
  roll: maybe(v.object({ trait: v.picklist(ROLLED_TRAITS), difficulty: maybe(v.number()) })),
  damage: maybe(
    v.object({
      formula: formulaSchema,
      scale: v.picklist(DAMAGE_SCALES),
      type: v.picklist(DAMAGE_TYPES),
    }),
  ),
  duration: maybe(v.picklist(DURATIONS)),
  /** Its modifiers. The key is stored, so it keeps this spelling. */
  perks: many(modifierSchema),
};

export const mechanicsSchema = v.object(mechanics);
export type Mechanics = v.InferOutput<typeof mechanicsSchema>;
export type GivenMechanics = v.InferInput<typeof mechanicsSchema>;

/** The name of the built-in whose rules it keeps, since it was renamed. */
export const knownAs = v.optional(v.string());

export const featureList = list({
  ...mechanics,
  name: text(),
  knownAs,
  kind: oneOf(['feature', 'spell'], 'feature'),
  /** The class, subclass, heritage or gear that it comes from. */
  source: text(),
  card: maybe(v.object({ domain: text(), level: integer(1), recall: integer() })),
  /** DH-6. A card that was just gained by levelling is recalled for free. */
  place: oneOf(['loadout', 'vault', 'new-in-vault'], 'loadout'),
  /** Given by an ally: it leaves the sheet when it is used, or when the session ends. */
  isGift: flag(),
});

export type Feature = v.InferOutput<typeof featureList.item>;
export type Card = Feature & { card: NonNullable<Feature['card']> };

export const isCard = (feature: Feature): feature is Card => feature.card !== null;

/** Grants on a character or an adversary. The list's key is stored, so it keeps its spelling. */
export const grantList = list({
  name: text(),
  duration: oneOf(DURATIONS, 'ended'),
  grant: v.optional(grantSchema),
  by: v.optional(sheetIdSchema),
  ...featureState,
});
export type Granted = v.InferOutput<typeof grantList.item>;

/** DH-7: every class has one feature that costs this much. */
export const HOPE_FEATURE_COST = 3;
