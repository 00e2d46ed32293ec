import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { recordOf, upsert } from '@/rules/core/collections';
import { dice, totalOf, withRole, type DiceSource } from '@/rules/core/dice/dice';
import { sum } from '@/rules/core/numbers';
import { filled, resized } from '@/rules/core/sheet/sheet';
import { keyed } from '@/rules/core/table/sample';
import { nameKey } from '@/rules/core/words';
import { abilityList, categoryList, characters, type CharacterValues } from './character';
import {
  aspectOf,
  ASPECTS,
  CAMPAIGNS,
  QUALITIES,
  QUALITIES_OF,
  type Aspect,
  type DieSize,
  type Quality,
} from './terms';

export const CATEGORIES = ['Skills', 'Gifts', 'Anima', 'Psychometry', 'Martials'];

const FREE_TALENT = 12;

interface Species {
  name: string;
  talents: Partial<Record<string, DieSize>>;
  free: { name: string; category: string; quality: Quality }[];
}

/** LN-17. The free Abilities' Categories and Qualities are our guesses, and can be edited. */
export const SPECIES: Species[] = [
  {
    name: 'Dölgöthros',
    talents: { Gifts: 10, Psychometry: 10, Anima: 6, Skills: 6 },
    free: [
      { name: 'Shapeshifting', category: 'Gifts', quality: 'endurance' },
      { name: 'Psychometry', category: 'Psychometry', quality: 'intuition' },
      { name: 'Mind School', category: 'Psychometry', quality: 'knowledge' },
      { name: 'Observer', category: 'Skills', quality: 'wisdom' },
    ],
  },
  { name: 'Kâlindival', talents: { Skills: 10 }, free: [] },
];

const categoriesFor = (talents: Species['talents']) =>
  keyed(...CATEGORIES.map((name) => ({ name, die: talents[name] }))).map(categoryList.make);

/** A Species that we know brings its Talent dice and free Abilities. Any other is only a name. */
export function withSpecies(pc: CharacterValues, typed: string): CharacterValues {
  const known = SPECIES.find(({ name }) => nameKey(name) === nameKey(typed));
  if (!known) return { ...pc, species: typed };
  const free = keyed(...known.free)
    .filter(({ id }) => !pc.abilities.some(({ name }) => nameKey(name) === id))
    .map((ability) => abilityList.make({ ...ability, talent: FREE_TALENT }));
  return {
    ...pc,
    species: known.name,
    categories: categoriesFor(known.talents).reduce(upsert, pc.categories),
    abilities: [...pc.abilities, ...free],
  };
}

export const POOLS = [...ASPECTS, 'luck'] as const;
export type Pool = (typeof POOLS)[number];

/** LN-20: three dice for each pool, with the Qualities spread evenly as a start. */
export function withRolledPools(pc: CharacterValues, throwDice: DiceSource): CharacterValues {
  const thrown = throwDice(
    POOLS.flatMap((pool) => dice(3, CAMPAIGNS[pc.campaign].die, pool, pool.toUpperCase())),
  );
  const totals = recordOf(POOLS, (pool) => totalOf(withRole(thrown, pool)));
  const share = (quality: Quality) =>
    Math.floor((totals[aspectOf(quality)] + 2 - (QUALITIES.indexOf(quality) % 3)) / 3);
  return {
    ...pc,
    ...recordOf(POOLS, (pool) => filled(totals[pool])),
    qualities: recordOf(QUALITIES, share),
  };
}

export const pointsUsed = (pc: CharacterValues) => sum(POOLS.map((pool) => pc[pool].limit ?? 0));

/** LN-15: above 0, the Aspect has points that no Quality holds yet. */
export const unshared = (pc: CharacterValues, aspect: Aspect) =>
  (pc[aspect].limit ?? 0) - sum(QUALITIES_OF[aspect].map((quality) => pc.qualities[quality]));

export const saving = characterSaving(
  characters,
  characters.values({ categories: categoriesFor({}) }),
  (typed, before) => {
    const { abilities, categories, gear, factions } = typed;
    requireNames({
      ability: abilities,
      category: categories,
      'piece of gear': gear,
      faction: factions,
    });
    return {
      ...typed,
      ...recordOf(POOLS, (pool) => resized(before[pool], typed[pool].limit ?? 0)),
    };
  },
);
