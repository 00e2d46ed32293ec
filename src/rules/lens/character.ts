import * as v from 'valibot';
import { formulaOf, formulaSchema } from '@/rules/core/dice/notation';
import { nonZero, type Term } from '@/rules/core/numbers';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { derived } from '@/rules/core/sheet/derived';
import {
  each,
  flag,
  hostEntries,
  integer,
  list,
  maybe,
  oneOf,
  text,
  track,
} from '@/rules/core/sheet/schema';
import { combatEntries } from '@/rules/core/table/combat';
import { capitalise, nameKey } from '@/rules/core/words';
import {
  ASPECTS,
  CAMPAIGN_TYPES,
  DIE_SIZES,
  modifierOf,
  MOMENTUM,
  QUALITIES,
  type Quality,
} from './terms';

export const categoryList = list({ name: text(), die: oneOf(DIE_SIZES, 8) });

/** LN-18. Its Aspect is that of its usual Quality. */
export const abilityList = list({
  name: text(),
  category: text('Skills'),
  quality: oneOf(QUALITIES, 'agility'),
  level: integer(1),
  talent: maybe(v.picklist(DIE_SIZES)),
  /** LN-14: Aspect points that each use spends. */
  cost: integer(),
  text: text(),
});

/** LN-19. */
export const gearList = list({
  name: text(),
  workmanship: integer(),
  bulk: integer(1),
  tags: text(),
  damage: maybe(formulaSchema),
  /** The name of the Ability that wields it. */
  ability: text(),
  soak: integer(),
  block: integer(),
});

export const factionList = list({ name: text(), dice: v.optional(formulaSchema, formulaOf(2, 6)) });

export const characters = defineSheet('character', {
  ...hostEntries,
  ...combatEntries,
  player: text(),
  campaign: oneOf(CAMPAIGN_TYPES, 'awakened'),
  species: text(),
  perk: text(),
  quirk: text(),
  categories: categoryList,
  abilities: abilityList,
  qualities: v.optional(v.object(each(QUALITIES, integer(4))), {}),
  body: track('BODY', 'points', 12, 12),
  mind: track('MIND', 'points', 12, 12),
  spirit: track('SPIRIT', 'points', 12, 12),
  luck: track('LUCK', 'points', 8, 8),
  favor: track('FAVOR', 'points'),
  void: track('VOID', 'points'),
  experience: track('experience', 'points'),
  gear: gearList,
  factions: factionList,
  conditions: list({ name: text() }),
  /** The successes of the initiative Challenge, which name the bracket. */
  initiative: maybe(v.number()),
  /** Off-Balance, and paying to act before the foes this round. */
  isRushing: flag(),
  momentum: track('Momentum', 'points', MOMENTUM),
});

export type CharacterValues = ValuesOf<typeof characters>;
export type Character = CharacterValues & Placed;
export type Ability = Character['abilities'][number];
export type Gear = Character['gear'][number];

const UNLISTED_TALENT = 8;

/** LN-2, LN-17. */
export const talentOf = ({ categories }: CharacterValues, { category, talent }: Ability) =>
  talent ??
  categories.find(({ name }) => nameKey(name) === nameKey(category))?.die ??
  UNLISTED_TALENT;

export const qualityTerm = (pc: CharacterValues, quality: Quality): Term => ({
  label: capitalise(quality),
  value: modifierOf(pc.qualities[quality]),
});

export const soakOf = ({ gear }: CharacterValues) =>
  derived(nonZero(gear.map(({ name, soak }) => ({ label: name, value: soak }))));

/** The best that one piece of gear can block. */
export const blockOf = ({ gear }: CharacterValues) =>
  Math.max(0, ...gear.map(({ block }) => block));

/** LN-21. */
export const hasGoneZero = (pc: CharacterValues, pool: string) =>
  ASPECTS.some((aspect) => aspect === pool && pc[aspect].value === 0);
