import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { recordOf, stillIn } from '@/rules/core/collections';
import { dice, totalOf, withRole, type DiceSource } from '@/rules/core/dice/dice';
import { sum } from '@/rules/core/numbers';
import { linkedIn } from '@/rules/core/sheet/links';
import type { Named } from '@/rules/core/sheet/schema';
import { filled, resized } from '@/rules/core/sheet/sheet';
import { keyed } from '@/rules/core/table/sample';
import { nameKey, searchKey } from '@/rules/core/words';
import {
  abilityList,
  categoryList,
  characters,
  relink,
  UNLISTED_TALENT,
  type Ability,
  type CharacterValues,
} from './character';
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

const usualCategories = keyed(...CATEGORIES.map((name) => ({ name }))).map(categoryList.make);

const speciesNamed = (typed: string) =>
  SPECIES.find(({ name }) => searchKey(name) === searchKey(typed));

/** The usual Categories keep their ids when they are renamed. */
const talentFrom = ({ talents }: Species, category: Named) =>
  Object.entries(talents).find(([name]) => nameKey(name) === category.id)?.[1];

/** A free Ability that has been trained since stays, without its Talent die. */
function withoutGifts(pc: CharacterValues, species: Species): CharacterValues {
  const isGift = ({ id, talent }: Ability) =>
    talent === FREE_TALENT && species.free.some(({ name }) => nameKey(name) === id);
  return {
    ...pc,
    categories: pc.categories.map((each) =>
      each.die === talentFrom(species, each) ? { ...each, die: UNLISTED_TALENT } : each,
    ),
    abilities: pc.abilities
      .filter((each) => !isGift(each) || each.level > 1)
      .map((each) => (isGift(each) ? { ...each, talent: null } : each)),
  };
}

function withGifts(pc: CharacterValues, species: Species): CharacterValues {
  const missing = usualCategories.filter(
    (each) => talentFrom(species, each) && !stillIn(pc.categories, each.id),
  );
  const free = keyed(...species.free)
    .filter((gift) => !linkedIn(pc.abilities, gift))
    .map((gift) =>
      abilityList.make({ ...gift, categoryId: nameKey(gift.category), talent: FREE_TALENT }),
    );
  return {
    ...pc,
    species: species.name,
    categories: [...pc.categories, ...missing].map((each) => ({
      ...each,
      die: talentFrom(species, each) ?? each.die,
    })),
    abilities: [...pc.abilities, ...free],
  };
}

/** A Species that we know brings its Talent dice and free Abilities, and takes them when it goes. Any other is only a name. */
export function withSpecies(pc: CharacterValues, typed: string): CharacterValues {
  const [old, known] = [speciesNamed(pc.species), speciesNamed(typed)];
  const bare = { ...(old && old !== known ? withoutGifts(pc, old) : pc), species: typed };
  return known && known !== old ? withGifts(bare, known) : bare;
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
  characters.values({ categories: usualCategories }),
  (typed, before) => {
    const { abilities, categories, gear, factions } = typed;
    requireNames({
      ability: abilities,
      category: categories,
      'piece of gear': gear,
      faction: factions,
    });
    return {
      ...relink(before, typed),
      ...recordOf(POOLS, (pool) => resized(before[pool], typed[pool].limit ?? 0)),
    };
  },
);
