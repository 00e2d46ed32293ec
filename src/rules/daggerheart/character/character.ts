import * as v from 'valibot';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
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
} from '@/rules/core/sheet/schema';
import { featureList, grantList, knownAs, mechanics } from '../abilities/feature';
import { STATS } from '../abilities/modifier';
import { companionSchema } from './companion-sheet';
import { DAMAGE_KINDS, DAMAGE_TYPES, RANGES, ROLLED_TRAITS, TRAITS } from './traits';

/** DH-1 */
export const MAX_LEVEL = 10;
export const MAX_SLOTS = 12;
export const MAX_HOPE = 6;
export const STARTING_STRESS = 6;
/** DH-4 */
export const MAX_CONSUMABLES = 5;
/** DH-5, in coins: one chest, and as much again as does not carry into a second. */
export const MAX_GOLD = 1999;

/** DH-5: gold is counted in coins, so it carries upward by itself. */
export const COINS_IN = { chest: 1000, bag: 100, handful: 10, coin: 1 } as const;

/** DH-23. `blazing` has one automatic critical left. */
export const FATES = ['alive', 'unconscious', 'blazing', 'dead', 'retired'] as const;

// prettier-ignore
export const ADVANCEMENTS = [
  'traits', 'hp', 'stress', 'experiences', 'card', 'evasion', 'subclass', 'proficiency', 'multiclass',
] as const;
export type Advancement = (typeof ADVANCEMENTS)[number];

const gearEntries = {
  ...mechanics,
  name: text(),
  featureName: text(),
  equipped: flag(),
  tier: integer(1),
};

export const weaponList = list({
  ...gearEntries,
  slot: oneOf(['primary', 'secondary'], 'primary'),
  hands: oneOf([1, 2], 1),
  trait: oneOf(ROLLED_TRAITS, 'agility'),
  range: oneOf(RANGES, 'melee'),
  die: integer(8),
  bonus: integer(),
  type: oneOf(DAMAGE_TYPES, 'physical'),
});

/** The Armor Score moves with shields and features, so only the marks are stored. */
const armorMarks = track('Armor', 'marks', MAX_SLOTS);

export const armorList = list({
  ...gearEntries,
  major: integer(6),
  severe: integer(13),
  score: integer(3),
  /** DH-3: each armor keeps its own. */
  marks: armorMarks,
});

export const experienceList = list({ name: text(), bonus: integer(2) });

export const inventoryList = list({
  ...mechanics,
  name: text(),
  knownAs,
  consumable: flag(),
  count: track('', 'tally', null, 1),
});

/** What characters and adversaries both have. */
export const creatureEntries = {
  conditions: list({ name: text() }),
  resistant: many(v.picklist(DAMAGE_KINDS)),
  immune: many(v.picklist(DAMAGE_KINDS)),
  activeSpells: grantList,
};

export const multiclassSchema = v.object({
  className: text(),
  subclass: text(),
  domain: text(),
  spellcast: maybe(v.picklist(TRAITS)),
});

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
  domains: many(v.string()),
  classEvasion: integer(10),
  classHp: integer(6),
  multiclass: maybe(multiclassSchema),
  companion: maybe(companionSchema),
  /** `tier` is the tier whose slot it filled. */
  advancements: many(
    v.object({ kind: v.picklist(ADVANCEMENTS), level: v.number(), tier: v.number() }),
  ),
  /** Before features: see `traitOf`. */
  traits: v.optional(v.object(each(TRAITS, integer())), {}),
  markedTraits: many(v.picklist(TRAITS)),
  spellcast: maybe(v.picklist(TRAITS)),
  /** Numbers set by hand. One that is null is worked out: see derived.ts. */
  byHand: v.optional(v.object(each(STATS, maybe(v.number()))), {}),

  /** The keys of advice that its player has seen, and has passed up. */
  advicePassed: many(v.string()),
  scars: integer(),
  fate: oneOf(FATES, 'alive'),
  /** Up again after a death move, with every HP still marked. The next wound calls for another. */
  hasFacedDeath: flag(),
  shortRests: integer(),
  hp: track('HP', 'marks', 6),
  stress: track('Stress', 'marks', STARTING_STRESS),
  hope: track('Hope', 'points', MAX_HOPE, 2),
  /** For an Armor Score that comes with no armor, as from a shield. */
  unarmoredMarks: armorMarks,
  gold: track('Gold', 'quietly', MAX_GOLD, 10),
  tagTeams: track('Tag Team', 'quietly', 1),
  tokensSpent: track('Spotlight', 'quietly'),

  experiences: experienceList,
  weapons: weaponList,
  armors: armorList,
  features: featureList,

  inventory: inventoryList,
  projects: list({ name: text(), left: track('', 'tally') }),
});

export type CharacterValues = ValuesOf<typeof characters>;
export type Character = CharacterValues & Placed;
export type Weapon = Character['weapons'][number];
export type Armor = Character['armors'][number];
export type Experience = Character['experiences'][number];
export type InventoryItem = Character['inventory'][number];
