import * as v from 'valibot';
import { defineSheet, type Placed, type ValuesOf } from '../core/define-sheet';
import { formulaSchema } from '../core/notation';
import {
  each,
  flag,
  hostEntries,
  integer,
  list,
  many,
  maybe,
  oneOf,
  text,
  track,
} from '../core/schema';
import { DAMAGE_KINDS, DAMAGE_TYPES, RANGES, ROLLED_TRAITS, TRAITS } from './traits';

/** DH-1 */
export const MAX_LEVEL = 10;
export const MAX_SLOTS = 12;
export const MAX_HOPE = 6;
/** DH-5, in coins: one chest, and as much again as does not carry into a second. */
export const MAX_GOLD = 1999;

export const DURATIONS = ['temporary', 'scene', 'rest', 'long-rest', 'ended'] as const;
export type Duration = (typeof DURATIONS)[number];

export const DAMAGE_SCALES = ['fixed', 'proficiency', 'spellcast'] as const;

/** What a feature does to every roll with one trait (DH-13). */
const perk = v.variant('type', [
  v.object({ type: v.literal('reroll-hope'), trait: v.picklist(TRAITS), hope: v.number() }),
  v.object({ type: v.literal('bonus'), trait: v.picklist(TRAITS), amount: v.number() }),
  v.object({ type: v.literal('advantage'), trait: v.picklist(TRAITS) }),
]);
export type Perk = v.InferOutput<typeof perk>;

export const featureList = list({
  name: text(),
  kind: oneOf(['feature', 'spell'], 'feature'),
  text: text(),
  hopeCost: integer(),
  stressCost: integer(),
  /** Besides any that its text calls for. */
  roll: maybe(v.object({ trait: v.picklist(ROLLED_TRAITS), difficulty: v.nullable(v.number()) })),
  damage: maybe(
    v.object({
      formula: formulaSchema,
      scale: v.picklist(DAMAGE_SCALES),
      type: v.picklist(DAMAGE_TYPES),
    }),
  ),
  duration: maybe(v.picklist(DURATIONS)),
  perks: many(perk),
});

export const weaponList = list({
  name: text(),
  slot: oneOf(['primary', 'secondary'], 'primary'),
  equipped: flag(),
  tier: integer(1),
  hands: oneOf([1, 2], 1),
  trait: oneOf(ROLLED_TRAITS, 'agility'),
  range: oneOf(RANGES, 'melee'),
  die: integer(8),
  bonus: integer(),
  type: oneOf(DAMAGE_TYPES, 'physical'),
  attackBonus: integer(),
  text: text(),
});

export const armorList = list({
  name: text(),
  equipped: flag(),
  tier: integer(1),
  major: integer(6),
  severe: integer(13),
  /** Its limit is the Armor Score. Each armor keeps its own marks (DH-3). */
  slots: track('Armor', 'marks', 3),
  text: text(),
});

export const experienceList = list({ name: text(), bonus: integer(2) });

export const inventoryList = list({
  name: text(),
  consumable: flag(),
  count: track('', 'tally', null, 1),
});

/** What characters and adversaries both have. */
export const creatureEntries = {
  conditions: list({ name: text() }),
  resistant: many(v.picklist(DAMAGE_KINDS)),
  immune: many(v.picklist(DAMAGE_KINDS)),
};

export const characters = defineSheet('character', {
  ...hostEntries,
  ...creatureEntries,
  pronouns: text(),
  className: text(),
  subclass: text(),
  ancestry: text(),
  community: text(),
  transformation: text(),
  background: text(),
  connections: text(),
  level: integer(1),
  scars: integer(),
  traits: v.optional(v.object(each(TRAITS, integer())), {}),
  spellcast: maybe(v.picklist(TRAITS)),
  /** Numbers set by hand. One that is null is worked out: see derived.ts. */
  byHand: v.optional(
    v.object(each(['evasion', 'proficiency', 'major', 'severe'], maybe(v.number()))),
    {},
  ),
  hp: track('HP', 'marks', 6),
  stress: track('Stress', 'marks', 6),
  hope: track('Hope', 'points', MAX_HOPE, 2),
  gold: track('Gold', 'quietly', MAX_GOLD, 10),
  tagTeams: track('Tag Team', 'quietly', 1),
  tokensSpent: track('Spotlight', 'quietly'),
  experiences: experienceList,
  weapons: weaponList,
  armors: armorList,
  features: featureList,
  activeSpells: list({ name: text(), duration: oneOf(DURATIONS, 'ended') }),
  inventory: inventoryList,
});

export type CharacterValues = ValuesOf<typeof characters>;
export type Character = CharacterValues & Placed;
export type Weapon = Character['weapons'][number];
export type Armor = Character['armors'][number];
export type Feature = Character['features'][number];
export type Experience = Character['experiences'][number];
export type InventoryItem = Character['inventory'][number];
export type ActiveSpell = Character['activeSpells'][number];
