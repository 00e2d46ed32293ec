import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { foeSaving, requireNames } from '@/rules/core/action/saving';
import { foeEntries } from '@/rules/core/attempt/hiding';
import { groupBy } from '@/rules/core/collections';
import {
  addFormulas,
  formulaOf,
  formulaSchema,
  NO_FORMULA,
  type Formula,
} from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { flag, integer, list, many, maybe, oneOf, text, track } from '@/rules/core/sheet/schema';
import { emptied, isFull, roomOn, withBoxLeft } from '@/rules/core/sheet/sheet';
import { searchKey, stemOf } from '@/rules/core/words';
import { rulesSchema } from '../abilities/ability-schema';
import { checkRules } from '../abilities/check-rules';
import { featureState, knownAs } from '../abilities/feature';
import { costIn } from '../abilities/feature-text';
import { creatureEntries, experienceList } from '../character/character';
import { DAMAGE_TYPES, RANGES } from '../character/traits';
import { keepingFoeRules } from './foe-features';

// prettier-ignore
export const ADVERSARY_TYPES = [
  'bruiser', 'horde', 'leader', 'minion', 'ranged', 'skulk', 'social', 'solo', 'standard', 'support',
] as const;

export const foeFeatureList = list({
  name: text(),
  kind: oneOf(['passive', 'action', 'reaction'], 'action'),
  text: text(),
  fearCost: integer(),
  stressCost: integer(),
  /** The built-in adversary or environment that it comes from, which holds its rules. */
  source: text(),
  knownAs,
  /** Homebrew, or a built-in one that has been rewritten. */
  rules: v.optional(rulesSchema),
  ...featureState,
});
export type FoeFeature = v.InferOutput<typeof foeFeatureList.item>;

/** DH-30. Adversaries live in the GM's private log. */
export const adversaries = defineSheet('adversary', {
  ...creatureEntries,
  ...foeEntries,
  name: text(),
  tier: integer(1),
  type: oneOf(ADVERSARY_TYPES, 'standard'),
  difficulty: integer(12),
  major: maybe(v.number()),
  severe: maybe(v.number()),
  hp: track('HP', 'marks', 4),
  stress: track('Stress', 'marks', 3),
  attackName: text('Attack'),
  attackModifier: v.optional(formulaSchema, NO_FORMULA),
  range: oneOf(RANGES, 'melee'),
  damage: v.optional(formulaSchema, formulaOf(1, 8)),
  damageType: oneOf(DAMAGE_TYPES, 'physical'),
  /** Added to all its damage, for a harder fight. */
  damageBonus: integer(),
  /** DH-31: the X of each. */
  minion: maybe(v.number()),
  horde: maybe(formulaSchema),
  relentless: maybe(v.number()),
  /** How often it has had the spotlight, and in which GM turn. */
  spotlit: maybe(v.object({ turn: v.number(), count: v.number() })),
  /** A feature has paid for its next spotlight. */
  isOwedSpotlight: flag(),
  /** It has given way to another form, and is kept only so that its last moves can be changed. */
  hasGivenWay: flag(),
  /** The first of its forms, whose place in the roster it has. */
  firstForm: maybe(sheetIdSchema),
  features: foeFeatureList,
  /** How many creatures and countdowns it has brought in, which gives each its id. */
  brought: track('', 'quietly'),
  /** For a copy that was scaled: what changed. */
  scaling: many(v.string()),
  experiences: experienceList,
  text: text(),
});

export type AdversaryValues = ValuesOf<typeof adversaries>;
export type Adversary = AdversaryValues & Placed;

export const isDefeated = (foe: AdversaryValues) => isFull(foe.hp);

const UNUSED = v.parse(v.object(featureState), {});

/** Tokens stay, since some features start with them. */
export const unused = (feature: FoeFeature): FoeFeature => ({
  ...feature,
  ...UNUSED,
  tokens: feature.tokens,
  answered: undefined,
});

export const unharmed = (foe: AdversaryValues): AdversaryValues => ({
  ...foe,
  hp: emptied(foe.hp),
  stress: emptied(foe.stress),
  conditions: [],
  activeSpells: [],
  spotlit: null,
  isOwedSpotlight: false,
  hasGivenWay: false,
  firstForm: null,
  features: foe.features.map(unused),
});

/** DH-31: a Horde with half its HP marked. Its features deal what they say. */
export const isThinned = ({ horde, hp }: AdversaryValues) =>
  horde !== null && hp.value >= roomOn(hp);

export const boosted = (foe: AdversaryValues, formula: Formula) =>
  addFormulas(formula, { dice: [], flat: foe.damageBonus });

export const standardDamage = (foe: AdversaryValues) =>
  boosted(foe, (isThinned(foe) && foe.horde) || foe.damage);

/** Each later form stands where the first one stood. */
export function rosterOf(all: readonly Adversary[]): Adversary[] {
  const byFirstForm = groupBy(all, ({ id, firstForm }) => firstForm ?? id);
  return [...byFirstForm.values()].flat().filter(({ hasGivenWay }) => !hasGivenWay);
}

/** Minions of one kind are a group. Any other adversary is a group of one. */
export const groupsOf = (all: readonly Adversary[]) => [
  ...groupBy(rosterOf(all), (foe) => (foe.minion === null ? foe.id : stemOf(foe.name))).values(),
];

export function checkThresholds(major: number | null, severe: number | null): void {
  if (major !== null && severe !== null && severe < major) {
    refuse(`The Severe threshold (${severe}) cannot be below the Major threshold (${major}).`);
  }
}

export const foes = foeSaving(adversaries, {
  noun: 'adversary',
  blank: adversaries.values({}),
  check: (typed, before) => {
    requireNames({ Experience: typed.experiences, feature: typed.features });
    checkThresholds(typed.major, typed.severe);
    for (const { name, rules } of typed.features) checkRules(name, rules);
    return {
      ...typed,
      features: keepingFoeRules(before, typed),
      hp: withBoxLeft(before.hp, typed.hp),
    };
  },
  fresh: unharmed,
});

/** A feature whose costs are the ones that its text names. */
export const foeFeature = (name: string, kind: FoeFeature['kind'], text: string): FoeFeature =>
  foeFeatureList.make({
    id: searchKey(name),
    name,
    kind,
    text,
    fearCost: costIn(text, 'Fear'),
    stressCost: costIn(text, 'Stress'),
  });

/** All of its kind that still stand, itself among them. */
export const kindredOf = (gameState: SheetState, { name, log }: Placed & { name: string }) =>
  adversaries
    .inLog(gameState, log)
    .filter((each) => stemOf(each.name) === stemOf(name) && !isDefeated(each));
