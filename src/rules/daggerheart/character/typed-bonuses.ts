import { action } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { cached } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { listed, searchKey } from '@/rules/core/words';
import { everyStep, type Rules } from '../abilities/ability';
import { loadoutOf } from '../abilities/in-play';
import { STATS, type ModifierKind } from '../abilities/modifier';
import { builtInOf, played, type Playable } from '../abilities/played';
import { handSetParts } from '../abilities/rules-of';
import { describeModifier } from '../abilities/wording/modifiers';
import { STAT_NAMES } from '../abilities/wording/terms';
import { characters, type CharacterValues } from './character';
import { withSlots } from './reshape';

// A bonus that a player typed in may stand for a card that now gives it by itself.

export interface TypedBonus {
  key: string;
  text: string;
  /** The sheet without it. */
  without: Partial<CharacterValues>;
}

const builtInPlayed = (thing: Playable) => (thing.rules ? undefined : builtInOf(thing));

const withoutPerks = (pc: CharacterValues, id: string) => {
  const bare = <T extends Playable>(all: T[]) =>
    all.map((each) => (each.id === id ? { ...each, perks: [] } : each));
  return { features: bare(pc.features), weapons: bare(pc.weapons), armors: bare(pc.armors) };
};

const kindsGivenBy = ({ passives = [], abilities = [] }: Rules): ModifierKind[] => {
  const steps = everyStep(
    abilities.flatMap(({ steps = [], options = [] }) => [
      ...steps,
      ...options.flatMap((each) => each.steps),
    ]),
  );
  return [
    ...[...passives, ...abilities.flatMap(({ modifiers = [] }) => modifiers)].flatMap(
      ({ does }): ModifierKind[] => (does === 'thresholds' ? [does, 'major', 'severe'] : [does]),
    ),
    ...steps.flatMap((step) => (step.does === 'grant' ? kindsGivenBy(step.grant) : [])),
  ];
};

function onBuiltIns(pc: CharacterValues): TypedBonus[] {
  return [...pc.features, ...pc.weapons, ...pc.armors].flatMap((thing) => {
    const { name } = played(thing);
    if (!builtInPlayed(thing) || !handSetParts({ ...thing, name }).includes('perks')) return [];
    const typed = listed(thing.perks.map(describeModifier));
    const text = `${name} works by itself now, and also has what was typed in for it: ${typed}.`;
    return { key: thing.id, text, without: withoutPerks(pc, thing.id) };
  });
}

/** Such as a feature called "Bare Bones bonus", beside the card. */
function onStandIns(pc: CharacterValues): TypedBonus[] {
  const cards = pc.features.filter((each) => each.card && builtInPlayed(each));
  return pc.features.flatMap((feature) => {
    const card = cards.find(({ name }) =>
      searchKey(`${feature.name} ${feature.text}`).includes(searchKey(name)),
    );
    if (!card || builtInPlayed(feature) || feature.perks.length === 0) return [];
    const text = `${card.name} works by itself now, and ${feature.name} adds ${listed(feature.perks.map(describeModifier))}.`;
    return { key: feature.id, text, without: withoutPerks(pc, feature.id) };
  });
}

function onNumbers(pc: CharacterValues): TypedBonus[] {
  return STATS.flatMap((stat) => {
    const set = pc.byHand[stat];
    const card = loadoutOf(pc).find((each) =>
      kindsGivenBy(builtInPlayed(each) ?? {}).includes(stat),
    );
    if (set === null || !card) return [];
    const text = `${STAT_NAMES[stat]} is set by hand to ${set}. ${card.name} changes it by itself, so that may not be needed.`;
    return { key: stat, text, without: { byHand: { ...pc.byHand, [stat]: null } } };
  });
}

export const typedBonusesOf = cached((pc: CharacterValues) =>
  [...onBuiltIns(pc), ...onStandIns(pc), ...onNumbers(pc)].filter(
    ({ key }) => !pc.keptBonuses.includes(key),
  ),
);

export const settleTypedBonus = defineMove(
  'settle-typed-bonus',
  (id: SheetId, key: string, isKept: boolean) =>
    action(id, 'feature', (context) => {
      const pc = characters.get(context, id);
      const { without } =
        typedBonusesOf(pc).find((each) => each.key === key) ??
        refuse('That has been settled already.');
      const change = isKept ? { keptBonuses: [...pc.keptBonuses, key] } : without;
      return {
        title: isKept ? 'Kept a typed bonus' : 'Removed a typed bonus',
        intents: characters.on(pc).edit(pc, withSlots({ ...pc, ...change })),
      };
    }),
);
