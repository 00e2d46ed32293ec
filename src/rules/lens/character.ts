import * as v from 'valibot';
import { formulaOf, formulaSchema } from '@/rules/core/dice/notation';
import { nonZero, type Term } from '@/rules/core/numbers';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { derived } from '@/rules/core/sheet/derived';
import { linkedIn, relinked } from '@/rules/core/sheet/links';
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
import { capitalise } from '@/rules/core/words';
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
  categoryId: maybe(v.string()),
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
  /** The Ability that wields it. */
  ability: text(),
  abilityId: maybe(v.string()),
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

export const UNLISTED_TALENT = 8;

const categoryLink = ({ categoryId, category }: Ability) => ({ id: categoryId, name: category });
const wielderLink = ({ abilityId, ability }: Gear) => ({ id: abilityId, name: ability });

export const categoryOf = (pc: CharacterValues, ability: Ability) =>
  linkedIn(pc.categories, categoryLink(ability));

export const wielderOf = (pc: CharacterValues, gear: Gear | undefined) =>
  gear && linkedIn(pc.abilities, wielderLink(gear));

/** Abilities and gear follow a Category or an Ability that is renamed, and let go of one that is removed. */
export const relink = (before: CharacterValues, after: CharacterValues): CharacterValues => ({
  ...after,
  abilities: after.abilities.map((ability) => {
    const { id, name } = relinked(categoryLink(ability), before.categories, after.categories);
    return { ...ability, categoryId: id, category: name };
  }),
  gear: after.gear.map((gear) => {
    const { id, name } = relinked(wielderLink(gear), before.abilities, after.abilities);
    return { ...gear, abilityId: id, ability: id === null ? '' : name };
  }),
});

/** LN-2, LN-17. */
export const talentOf = (pc: CharacterValues, ability: Ability) =>
  ability.talent ?? categoryOf(pc, ability)?.die ?? UNLISTED_TALENT;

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
