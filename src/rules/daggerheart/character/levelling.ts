import * as v from 'valibot';
import { action } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { recordOf, unique, upsert } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { plural, sum, times } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { many, maybe, text } from '@/rules/core/sheet/schema';
import { requireLevelBefore, requireName } from '@/rules/core/table/roster';
import { capitalise, nameKey } from '@/rules/core/words';
import { featureList, isCard, type Card, type Feature } from '../abilities/feature';
import { playedFeature } from '../abilities/played';
import { cardsOf, withCards } from './cards';
import {
  ADVANCEMENTS,
  characters,
  experienceList,
  MAX_LEVEL,
  MAX_SLOTS,
  multiclassSchema,
  type Advancement,
  type CharacterValues,
} from './character';
import { statOf, tierOf } from './derived';
import { reshape } from './reshape';
import { TRAITS } from './traits';

// DH-25 to DH-27

export const PICKS_PER_LEVEL = 2;
export const SUBCLASS_CARDS = ['foundation', 'specialization', 'mastery'] as const;

/** DH-26: slots in tiers 2, 3 and 4. */
const SLOTS: Record<Advancement, readonly number[]> = {
  traits: [3, 3, 3],
  hp: [2, 2, 2],
  stress: [2, 2, 2],
  experiences: [1, 1, 1],
  card: [1, 1, 1],
  evasion: [1, 1, 1],
  subclass: [0, 1, 1],
  proficiency: [0, 1, 1],
  multiclass: [0, 1, 1],
};

export const picksFor = (kind: Advancement) =>
  kind === 'proficiency' || kind === 'multiclass' ? 2 : 1;

export const takenOf = (pc: CharacterValues, kind: Advancement) =>
  pc.advancements.filter((each) => each.kind === kind);

/** The tier of each free slot, lowest first. In one tier, a multiclass and a subclass card bar each other. */
export function freeSlots(pc: CharacterValues, kind: Advancement): number[] {
  if (kind === 'multiclass' && pc.multiclass) return [];
  const rivals =
    kind === 'subclass' || kind === 'multiclass'
      ? [...takenOf(pc, 'subclass'), ...takenOf(pc, 'multiclass')]
      : takenOf(pc, kind);
  return SLOTS[kind].slice(0, tierOf(pc.level) - 1).flatMap((count, at) => {
    const tier = at + 2;
    return times(count - rivals.filter((each) => each.tier === tier).length, () => tier);
  });
}

export const levelChoicesSchema = v.object({
  picks: many(v.picklist(ADVANCEMENTS)),
  newExperience: text(),
  /** Two for each pick of that kind. */
  traits: many(v.picklist(TRAITS)),
  experiences: many(v.string()),
  multiclass: maybe(multiclassSchema),
  /** What the next subclass card or the multiclass gives. One with a known id replaces that feature. */
  features: many(featureList.item),
  cards: many(featureList.item),
  trade: maybe(v.object({ out: v.string(), card: featureList.item })),
});
export type LevelChoices = v.InferOutput<typeof levelChoicesSchema>;

export const entersTier = (level: number) => tierOf(level) > tierOf(level - 1);

/** Step 1: the next level, before any choice is made. Proficiency and thresholds follow from it. */
export function nextLevel(pc: CharacterValues, newExperience: string): CharacterValues {
  const level = pc.level + 1;
  if (level > MAX_LEVEL) refuse(`${pc.name} is already level ${MAX_LEVEL}.`);
  if (!entersTier(level)) return { ...pc, level };
  const experience = experienceList.make({ id: `level-${level}`, name: newExperience.trim() });
  return { ...pc, level, experiences: upsert(pc.experiences, experience), markedTraits: [] };
}

function withSlotFilled(pc: CharacterValues, kind: Advancement): CharacterValues {
  const [tier = refuse(`${pc.name} has no free slot for that advancement.`)] = freeSlots(pc, kind);
  if ((kind === 'hp' || kind === 'stress') && statOf(pc, kind).value >= MAX_SLOTS)
    refuse(`${MAX_SLOTS} slots is the most.`);
  return { ...pc, advancements: [...pc.advancements, { kind, tier, level: pc.level }] };
}

export const countOf = ({ picks }: LevelChoices, kind: Advancement) =>
  picks.filter((each) => each === kind).length;

export const traitsDue = (choices: LevelChoices) => 2 * countOf(choices, 'traits');

function withRaises(pc: CharacterValues, choices: LevelChoices): CharacterValues {
  const { traits, experiences } = choices;
  if (unique(traits).length !== traitsDue(choices))
    refuse(`Choose ${traitsDue(choices)} traits to raise.`);
  const marked = traits.find((trait) => pc.markedTraits.includes(trait));
  if (marked) refuse(`${capitalise(marked)} is marked until the next tier.`);

  const raises = countOf(choices, 'experiences');
  const raised = pc.experiences.filter(({ id }) => experiences.includes(id));
  if (raises > 0 && raised.length !== 2) refuse('Choose 2 Experiences to raise.');
  return {
    ...pc,
    traits: recordOf(TRAITS, (trait) => pc.traits[trait] + Number(traits.includes(trait))),
    markedTraits: [...pc.markedTraits, ...traits],
    experiences: pc.experiences.map((each) =>
      raised.includes(each) ? { ...each, bonus: each.bonus + raises } : each,
    ),
  };
}

export const extraCardsFrom = (features: readonly Feature[]) =>
  features
    .flatMap((feature) => playedFeature(feature).passives ?? [])
    .filter(({ does }) => does === 'extra-card').length;

export const cardsDue = (choices: LevelChoices) =>
  1 + countOf(choices, 'card') + extraCardsFrom(choices.features);

export const tradesFor = (out: Card, { card }: Card) => card.level <= out.card.level;

function withTrade(pc: CharacterValues, trade: LevelChoices['trade']): CharacterValues {
  if (!trade) return pc;
  const out = itemIn(cardsOf(pc), trade.out, 'card');
  if (!isCard(trade.card) || !tradesFor(out, trade.card))
    refuse(`${out.name} trades for a card of level ${out.card.level} or lower.`);
  return withCards({ ...pc, features: pc.features.filter((feature) => feature !== out) }, [
    trade.card,
  ]);
}

export const isOwnClass = (pc: CharacterValues, className: string) =>
  nameKey(className) === nameKey(pc.className);

export const newDomains = (pc: CharacterValues, domains: readonly string[]) =>
  domains.filter((domain) => !pc.domains.includes(domain));

function checkMulticlass(pc: CharacterValues, { multiclass }: LevelChoices) {
  if (!multiclass?.className || !multiclass.domain)
    refuse('Choose the second class, and one of its domains.');
  if (isOwnClass(pc, multiclass.className)) refuse(`${pc.name} is already a ${pc.className}.`);
  if (newDomains(pc, [multiclass.domain]).length === 0)
    refuse(`${pc.name} already has the ${multiclass.domain} domain.`);
  return multiclass;
}

function levelled(before: CharacterValues, choices: LevelChoices): CharacterValues {
  const next = nextLevel(before, choices.newExperience);
  if (entersTier(next.level)) requireName(choices.newExperience, 'new Experience');
  if (sum(choices.picks.map(picksFor)) !== PICKS_PER_LEVEL)
    refuse('Choose two advancements, or one that takes both picks.');
  const advanced = withRaises(choices.picks.reduce(withSlotFilled, next), choices);
  const multiclass =
    countOf(choices, 'multiclass') > 0 ? checkMulticlass(before, choices) : before.multiclass;
  const featured = {
    ...advanced,
    multiclass,
    features: choices.features.reduce(upsert, advanced.features),
  };
  const cards = choices.cards.filter(isCard);
  if (cards.length !== cardsDue(choices))
    refuse(`Choose ${plural(cardsDue(choices), 'new domain card')}.`);
  return withCards(withTrade(featured, choices.trade), cards);
}

/** The choices were made for `level`, and would mean something else at any other. */
export const levelUp = defineMove('level-up', (id: SheetId, level: number, choices: LevelChoices) =>
  action(id, 'level', (context) => {
    const pc = characters.get(context, id);
    requireLevelBefore(pc, level);
    return { title: `Reached level ${level}`, intents: reshape(pc, levelled(pc, choices)) };
  }),
);
