import { listed, searchKey } from '@/rules/core/words';
import { stepsOf, type Rules } from '../abilities/ability';
import { loadoutOf } from '../abilities/in-play';
import { STATS, type ModifierKind } from '../abilities/modifier';
import { builtInOf, played, type Playable } from '../abilities/played';
import { handSetParts } from '../abilities/rules-of';
import { describeModifier } from '../abilities/wording/modifiers';
import { STAT_NAMES } from '../abilities/wording/terms';
import { type CharacterValues } from './character';

// A bonus that a player typed in may stand for a card that now gives it by itself.

interface Doubling {
  key: string;
  text: string;
  /** The sheet without what was typed. */
  change: Partial<CharacterValues>;
}

const builtInPlayed = (thing: Playable) => (thing.rules ? undefined : builtInOf(thing));

const withoutPerks = (pc: CharacterValues, id: string) => {
  const bare = <T extends Playable>(all: T[]) =>
    all.map((each) => (each.id === id ? { ...each, perks: [] } : each));
  return { features: bare(pc.features), weapons: bare(pc.weapons), armors: bare(pc.armors) };
};

const kindsGivenBy = ({ passives = [], abilities = [] }: Rules): ModifierKind[] => {
  const steps = abilities.flatMap(stepsOf);
  return [
    ...[...passives, ...abilities.flatMap(({ modifiers = [] }) => modifiers)].flatMap(
      ({ does }): ModifierKind[] => (does === 'thresholds' ? [does, 'major', 'severe'] : [does]),
    ),
    ...steps.flatMap((step) => (step.does === 'grant' ? kindsGivenBy(step.grant) : [])),
  ];
};

function onBuiltIns(pc: CharacterValues): Doubling[] {
  return [...pc.features, ...pc.weapons, ...pc.armors].flatMap((thing) => {
    if (thing.perks.length === 0 || !builtInPlayed(thing)) return [];
    const { name } = played(thing);
    if (!handSetParts({ ...thing, name }).includes('perks')) return [];
    const typed = listed(thing.perks.map(describeModifier));
    const text = `${name} works by itself now, and also has what was typed in for it: ${typed}.`;
    return { key: thing.id, text, change: withoutPerks(pc, thing.id) };
  });
}

/** Such as a feature called "Bare Bones bonus", beside the card. */
function onStandIns(pc: CharacterValues): Doubling[] {
  return pc.features.flatMap((feature) => {
    if (feature.perks.length === 0 || builtInPlayed(feature)) return [];
    const words = searchKey(`${feature.name} ${feature.text}`);
    const card = pc.features.find(
      (each) => each.card && builtInPlayed(each) && words.includes(searchKey(each.name)),
    );
    if (!card) return [];
    const text = `${card.name} works by itself now, and ${feature.name} adds ${listed(feature.perks.map(describeModifier))}.`;
    return { key: feature.id, text, change: withoutPerks(pc, feature.id) };
  });
}

function onNumbers(pc: CharacterValues): Doubling[] {
  return STATS.flatMap((stat) => {
    const set = pc.byHand[stat];
    if (set === null) return [];
    const card = loadoutOf(pc).find((each) =>
      kindsGivenBy(builtInPlayed(each) ?? {}).includes(stat),
    );
    if (!card) return [];
    const text = `${STAT_NAMES[stat]} is set by hand to ${set}. ${card.name} changes it by itself, so that may not be needed.`;
    return { key: stat, text, change: { byHand: { ...pc.byHand, [stat]: null } } };
  });
}

export const typedBonusesOf = (pc: CharacterValues) => [
  ...onBuiltIns(pc),
  ...onStandIns(pc),
  ...onNumbers(pc),
];
