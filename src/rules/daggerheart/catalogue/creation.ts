import * as v from 'valibot';
import { unrecorded, type Move } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { groupBy, recordOf, unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import { each, maybe, text, type Named } from '@/rules/core/sheet/schema';
import { searchKey } from '@/rules/core/words';
import { subclassesOf } from '.';
import { featureList, isCard, type Card, type Feature } from '../abilities/feature';
import { hasModifier, modifiersOf } from '../abilities/in-play';
import type { Modifier } from '../abilities/modifier';
import { playedFeature } from '../abilities/played';
import { cardBar, withCards } from '../character/cards';
import {
  characters,
  experienceList,
  type CharacterValues,
  type Weapon,
} from '../character/character';
import { traitFor, traitOf } from '../character/derived';
import { oneOfItem } from '../character/inventory';
import {
  countOf,
  extraCardsFrom,
  SUBCLASS_CARDS,
  takenOf,
  type LevelChoices,
} from '../character/levelling';
import { withSlots } from '../character/reshape';
import { saving, TRAIT_SPREAD } from '../character/save-character';
import { TRAITS, type Trait } from '../character/traits';
import { findNamed, recordFrom, type Catalogue, type Records } from './records';

// DH-2: a level 1 character from a handful of choices. A choice left null takes the suggestion.

export const creationSchema = v.object({
  className: text('Warrior'),
  subclass: maybe(v.string()),
  ancestry: text('Human'),
  /** For a mixed ancestry: the one that gives the second feature. */
  secondAncestry: maybe(v.string()),
  community: text('Wanderborne'),
  transformation: maybe(v.string()),
  traits: maybe(v.object(each(TRAITS, v.number()))),
  primary: maybe(v.string()),
  /** Empty for none. */
  secondary: maybe(v.string()),
  armor: maybe(v.string()),
  classItem: maybe(v.string()),
  potion: text('Minor Health Potion'),
  cards: maybe(v.array(featureList.item)),
  name: text(),
  pronouns: text(),
  experiences: v.optional(v.tuple([v.string(), v.string()]), ['', '']),
  background: text(),
  connections: text(),
});
export type Creation = v.InferOutput<typeof creationSchema>;

const STARTING_CARDS = 2;
const STARTING_KIT = ['Torch', 'Rope', 'Supplies'];

/** With no suggestion from the class, the Spellcast trait is the best one. */
function suggestedTraits({ suggested }: Records['class'], spellcast: Trait | null) {
  if (suggested.traits.length === TRAITS.length)
    return recordOf(TRAITS, (trait) => suggested.traits[TRAITS.indexOf(trait)] ?? 0);
  const order = unique([spellcast ?? 'strength', ...TRAITS]);
  return recordOf(TRAITS, (trait) => TRAIT_SPREAD[order.indexOf(trait)] ?? 0);
}

/** Gives a trait a value from the spread, and its old value to a trait that had the new one. */
export function withTraitAt(traits: Record<Trait, number>, trait: Trait, value: number) {
  const other = TRAITS.find((each) => traits[each] === value);
  return other && traits[trait] !== value
    ? { ...traits, [other]: traits[trait], [trait]: value }
    : traits;
}

export const startingWeapons = ({ weapon }: Catalogue, slot: Weapon['slot'], canCast: boolean) =>
  weapon.filter(
    (each) => each.tier === 1 && each.slot === slot && (canCast || each.type !== 'magic'),
  );

export const cardsFor = ({ card }: Catalogue, pc: CharacterValues) =>
  card.filter(isCard).filter((each) => cardBar(pc, each) === null);

function heritageOf(
  catalogue: Catalogue,
  { ancestry, secondAncestry, community, transformation }: Creation,
): Feature[] {
  const featuresIn = (kind: 'ancestry' | 'community' | 'transformation', name: string | null) =>
    findNamed(catalogue[kind], name ?? '')?.features ?? [];
  const own = featuresIn('ancestry', ancestry);
  return [
    ...(secondAncestry === null
      ? own
      : [...own.slice(0, 1), ...featuresIn('ancestry', secondAncestry).slice(1, 2)]),
    ...featuresIn('community', community),
    ...featuresIn('transformation', transformation),
  ];
}

const needsState = (features: readonly Feature[], state: Modifier['when']) =>
  features.some((feature) => playedFeature(feature).passives?.some(({ when }) => when === state));

function gearOf(
  catalogue: Catalogue,
  { suggested }: Records['class'],
  choices: Creation,
  pc: CharacterValues,
) {
  const canCast = pc.spellcast !== null;
  const primaries = startingWeapons(catalogue, 'primary', canCast);
  const bestFitting = primaries.toSorted(
    (a, b) => traitOf(pc, traitFor(pc, b.trait)).value - traitOf(pc, traitFor(pc, a.trait)).value,
  )[0];
  const isBareHanded =
    choices.primary === '' || (choices.primary === null && needsState(pc.features, 'weaponless'));
  const primary = isBareHanded
    ? undefined
    : (findNamed(primaries, choices.primary ?? suggested.weapons[0] ?? '') ?? bestFitting);
  const hasFreeHand = primary?.hands !== 2 || hasModifier(pc, 'ignore-burden');
  const secondary = hasFreeHand
    ? findNamed(
        startingWeapons(catalogue, 'secondary', canCast),
        choices.secondary ?? suggested.weapons[1] ?? '',
      )
    : undefined;
  const armor = findNamed(catalogue.armor, choices.armor ?? (suggested.armor || 'Leather Armor'));
  const equipped = <Gear extends Named>(gear: Gear | undefined) =>
    gear ? [{ ...gear, id: `gear:${gear.id}`, equipped: true }] : [];
  return {
    weapons: [...equipped(primary), ...equipped(secondary)],
    armors: equipped(armor),
    hasFreeHand,
  };
}

/** One from each domain in turn. */
function suggestedCards(offered: readonly Card[], count: number): Card[] {
  // A new character wears armor.
  const fitting = offered.filter((card) => !needsState([card], 'unarmored'));
  const byDomain = [...groupBy(fitting, ({ card }) => card.domain).values()];
  return times(count, (at) => byDomain.flatMap((cards) => cards[at] ?? []))
    .flat()
    .slice(0, count);
}

/** The character as the choices stand, and what there is still to choose from. */
export function build(catalogue: Catalogue, choices: Creation) {
  const taken =
    findNamed(catalogue.class, choices.className) ??
    catalogue.class[0] ??
    refuse('There is no class to choose.');
  const subclasses = subclassesOf(catalogue, taken);
  const subclass = findNamed(subclasses, choices.subclass ?? '') ?? subclasses[0];
  const spellcast = subclass?.spellcast ?? null;
  const features = [
    ...taken.features,
    ...(taken.hopeFeature ? [taken.hopeFeature] : []),
    ...(subclass?.foundation ?? []),
    ...heritageOf(catalogue, choices),
  ];
  const { name, pronouns, background, connections, community, transformation } = choices;
  const bare = characters.values({
    ...{ name, pronouns, background, connections, community, spellcast, features },
    className: taken.name,
    subclass: subclass?.name,
    ancestry: unique([choices.ancestry, choices.secondAncestry ?? choices.ancestry]).join('-'),
    transformation: transformation ?? '',
    domains: taken.domains,
    classEvasion: taken.evasion,
    classHp: taken.hp,
    traits: choices.traits ?? suggestedTraits(taken, spellcast),
  });

  const { hasFreeHand, ...gear } = gearOf(catalogue, taken, choices, bare);
  const offeredCards = cardsFor(catalogue, bare);
  const cardCount = STARTING_CARDS + extraCardsFrom(features);
  // A change of subclass can take a card away, and the one picked first goes.
  const cards =
    choices.cards?.filter(isCard).slice(-cardCount) ?? suggestedCards(offeredCards, cardCount);
  const classItem = choices.classItem ?? taken.items[0] ?? '';
  const carried = [choices.potion, ...STARTING_KIT, classItem].filter((item) => item.trim() !== '');
  const bestExperience = 2 + modifiersOf(bare, ['experience']).length;
  const pc = withSlots({
    ...bare,
    ...gear,
    features: [...features, ...cards],
    inventory: carried.map((item) => ({
      ...oneOfItem(findNamed(catalogue.item, item) ?? recordFrom('item', { name: item })),
      id: `item:${searchKey(item)}`,
    })),
    experiences: choices.experiences.map((typed, at) =>
      experienceList.make({
        id: `experience-${at}`,
        name: typed.trim() || `Experience ${at + 1}`,
        bonus: at === 0 ? bestExperience : undefined,
      }),
    ),
  });
  return {
    pc,
    taken,
    subclasses,
    subclass,
    hasFreeHand,
    classItem,
    offeredCards,
    cards,
    cardCount,
  };
}
export type Built = ReturnType<typeof build>;

/** Why the cards as they are chosen will not do, if they will not. */
export const cardsAmiss = ({ cards, cardCount }: Built) =>
  cards.length === cardCount
    ? null
    : `Choose ${cardCount} domain cards; ${cards.length} ${cards.length === 1 ? 'is' : 'are'} chosen.`;

export const createGuided = (id: SheetId, built: Built, table: SheetId | null): Move =>
  unrecorded({
    actor: id,
    visits: table,
    run: (context) => {
      const { pc, cards } = built;
      const amiss = cardsAmiss(built);
      if (amiss) refuse(amiss);
      return saving
        .create(
          id,
          withCards({ ...pc, features: pc.features.filter((each) => !isCard(each)) }, cards),
          table,
        )
        .run(context);
    },
  });

/** What a level's picks bring with them from the catalogue: a subclass card, or a second class (DH-27). */
export function featuresGained(
  catalogue: Catalogue,
  pc: CharacterValues,
  choices: LevelChoices,
): Feature[] {
  const held = 1 + takenOf(pc, 'subclass').length;
  const own = findNamed(catalogue.subclass, pc.subclass);
  const upgrades = SUBCLASS_CARDS.slice(held, held + countOf(choices, 'subclass')).flatMap(
    (card) => own?.[card] ?? [],
  );
  const second = countOf(choices, 'multiclass') > 0 ? choices.multiclass : null;
  return [
    ...upgrades,
    ...(findNamed(catalogue.class, second?.className ?? '')?.features ?? []),
    ...(findNamed(catalogue.subclass, second?.subclass ?? '')?.foundation ?? []),
  ];
}
