import { refuse } from '@/rules/core/action/refusal';
import { cached, unique } from '@/rules/core/collections';
import { roomOn } from '@/rules/core/sheet/sheet';
import type { CharacterValues } from '../character/character';
import {
  conditionsOf,
  isCharacter,
  isStressedOut,
  isVulnerable,
  type Creature,
} from '../character/conditions';
import { foeFeaturesOf } from '../foes/foe-features';
import type { Ability, Trigger } from './ability';
import type { Scope } from './amount';
import { withCompanion } from './companion-rules';
import { isCard, USE_TRACKS } from './feature';
import type { Modifier, ModifierKind, Tag } from './modifier';
import {
  hasRules,
  playedFeature,
  playedGear,
  playedGrant,
  playedItem,
  type InPlay,
} from './played';

// Which of a creature's features, abilities and modifiers apply just now.

/** One ability of one feature. */
export interface Usable {
  /** What stands for it in a list of choices. */
  key: string;
  index: number;
  name: string;
  feature: InPlay;
  ability: Ability;
  /** The held die that it would spend. */
  face?: number;
}

/** A modifier that applies, and what gives it. */
export interface Applying {
  name: string;
  feature: InPlay;
  modifier: Modifier;
  scope: Scope;
}

/** A roll or a blow, as abilities and modifiers see it. */
export interface Occasion {
  tags: readonly Tag[];
  /** The id of the weapon or feature that is being used, and its name. */
  using?: string | null;
  usingName?: string;
  /** The conditions and grants that all its targets have. */
  against?: readonly string[];
  /** The moment, whose chosen and automatic abilities add their modifiers. */
  at?: Trigger;
  /** Keys of the abilities that the player chose, once for each time. */
  chosen?: readonly string[];
  /** What its amounts can be scaled by. */
  scope?: Scope;
}

const TOUCHED_CARDS = 4;

export const wornArmor = (pc: CharacterValues) => pc.armors.find((armor) => armor.equipped);
export const loadoutOf = (pc: CharacterValues) =>
  pc.features.filter(isCard).filter(({ place }) => place === 'loadout');

/** In a Beastform, its holder's only weapon. */
export const formOf = (pc: CharacterValues) => pc.activeSpells.find(({ grant }) => grant?.form);

/** DH-6: cards in the vault do nothing, and nor does stowed gear. A Beastform has no use of weapons. */
function carriedBy(pc: CharacterValues): InPlay[] {
  const own = pc.features
    .filter(({ place }) => place === 'loadout')
    .map((feature) => withCompanion(pc, playedFeature(feature)));
  const gear = [...(formOf(pc) ? [] : pc.weapons), ...pc.armors].filter(({ equipped }) => equipped);
  return [
    ...own.filter(({ name }) => !own.some(({ replaces }) => replaces === name)),
    ...gear.map(playedGear).filter(hasRules),
    ...pc.inventory.map(playedItem),
  ];
}

export const featuresOf = cached((creature: Creature): InPlay[] => [
  ...(isCharacter(creature) ? carriedBy(creature) : foeFeaturesOf(creature)),
  ...creature.activeSpells.map(playedGrant),
]);

/** The feature of that name, or the one that has taken its place. */
export const featureNamed = (creature: Creature, name: string) =>
  featuresOf(creature).find((each) => each.name === name || each.replaces === name);

/** The feature whose tokens an ability costs. */
export const poolOf = (creature: Creature, { name, feature, ability: { pool } }: Usable) =>
  pool ? (featureNamed(creature, pool) ?? refuse(`${name} needs ${pool}.`)) : feature;

/** With the vault and stowed gear, whose uses come back at a rest too. */
export function everyFeatureOf(creature: Creature): InPlay[] {
  if (!isCharacter(creature)) return featuresOf(creature);
  return [
    ...creature.features.map((feature) => withCompanion(creature, playedFeature(feature))),
    ...[...creature.weapons, ...creature.armors].map(playedGear),
    ...creature.inventory.map(playedItem),
    ...creature.activeSpells.map(playedGrant),
  ];
}

function holdsOfCharacter(pc: CharacterValues, feature: InPlay, state: Modifier['when']): boolean {
  const armor = wornArmor(pc);
  switch (state) {
    case 'hopeful':
      return pc.hope.value >= 2;
    case 'weaponless':
      return !pc.weapons.some(({ equipped }) => equipped);
    case 'armored':
      return armor !== undefined;
    case 'unarmored':
      return armor === undefined;
    case 'armor-spent':
      return armor !== undefined && armor.marks.value >= armor.score;
    case 'touched':
      return (
        loadoutOf(pc).filter(({ card }) => card.domain === feature.card?.domain).length >=
        TOUCHED_CARDS
      );
    default:
      return false;
  }
}

export function holds(
  creature: Creature,
  feature: InPlay,
  state: Modifier['when'] = 'always',
): boolean {
  switch (state) {
    case 'always':
    case 'chosen':
      return true;
    case 'active':
      return creature.activeSpells.some(({ name }) => name === feature.name);
    case 'wounded':
      return roomOn(creature.hp) <= 2;
    case 'vulnerable':
      return isVulnerable(creature);
    case 'hidden':
      return conditionsOf(creature).includes('Hidden');
    case 'stressed-out':
      return isStressedOut(creature);
    case 'holding-tokens':
      return feature.tokens.value > 0;
    default:
      return isCharacter(creature) && holdsOfCharacter(creature, feature, state);
  }
}

export const usablesOf = cached((feature: InPlay): Usable[] =>
  (feature.abilities ?? []).flatMap((ability, index) => {
    const key = index === 0 ? feature.id : `${feature.id}#${index}`;
    const usable = { key, index, name: ability.name ?? feature.name, feature, ability };
    if (ability.spend?.of !== 'held' || ability.when === 'use') return [usable];
    return unique(feature.held).map((face) => ({ ...usable, key: `${key}@${face}`, face }));
  }),
);

const fits = (feature: InPlay, on: readonly Tag[], { tags, using }: Occasion) =>
  on.every((tag) => (tag === 'own' ? feature.id === using : tags.includes(tag)));

/** The abilities whose moment this is, whether or not they can be paid for. */
export const abilitiesAt = (
  creature: Creature,
  trigger: Trigger,
  occasion: Occasion = { tags: [] },
): Usable[] =>
  featuresOf(creature)
    .flatMap(usablesOf)
    .filter(
      ({ feature, ability }) =>
        ability.when === trigger &&
        fits(feature, ability.on ?? [], occasion) &&
        creature.hp.value >= (ability.fromHp ?? 0) &&
        (!ability.against || !!occasion.against?.includes(ability.against)) &&
        holds(creature, feature, ability.while),
    );

const slotOf = ({ feature, ability, index }: Usable) =>
  ability.limit?.slot ??
  (feature.abilities ?? []).slice(0, index).filter(({ limit }) => limit && limit.slot === undefined)
    .length;

export const trackOfUses = (usable: Usable) => USE_TRACKS[slotOf(usable)] ?? 'usedFourth';

/** Infinity for an ability that can be used at will. */
export function usesLeft(usable: Usable): number {
  const { feature, ability } = usable;
  const slot = slotOf(usable);
  const used = (feature.used[slot] ?? 0) + (slot === 0 ? feature.earlierUses : 0);
  return ability.limit ? Math.max(0, (ability.limit.count ?? 1) - used) : Infinity;
}

/** Those that the player may choose. */
export const abilitiesOffered = (creature: Creature, occasion: Occasion & { at: Trigger }) =>
  abilitiesAt(creature, occasion.at, occasion).filter(({ ability }) => !ability.isAutomatic);

/** The automatic ones with a use left, and each chosen one as often as it was chosen. */
export function abilitiesUsed(creature: Creature, occasion: Occasion): Usable[] {
  const { at, chosen = [] } = occasion;
  return (at ? abilitiesAt(creature, at, occasion) : []).flatMap((usable) => {
    const { isAutomatic, repeats = 1 } = usable.ability;
    if (isAutomatic) return usesLeft(usable) > 0 ? [usable] : [];
    return chosen
      .filter((key) => key === usable.key)
      .slice(0, repeats)
      .map(() => usable);
  });
}

export const scopeOf = (creature: Creature, { tokens, card }: InPlay): Scope => ({
  tokens: tokens.value,
  ...(card &&
    isCharacter(creature) && {
      domainCards: creature.features.filter((each) => each.card?.domain === card.domain).length,
    }),
});

export const applyingOf = (
  creature: Creature,
  { name, feature, ability, face }: Usable,
  spent = face ?? 1,
): Applying[] =>
  (ability.modifiers ?? []).map((modifier) => ({
    name,
    feature,
    modifier,
    scope: { ...scopeOf(creature, feature), spent },
  }));

export function applies(
  creature: Creature,
  { feature, modifier }: Applying,
  occasion: Occasion,
): boolean {
  const { does, names, on, when } = modifier;
  const isNamed = !names || does === 'unhindered' || names.includes(occasion.usingName ?? '');
  return isNamed && fits(feature, on, occasion) && holds(creature, feature, when);
}

const passivesOf = cached((creature: Creature): Applying[] =>
  featuresOf(creature).flatMap((feature) =>
    (feature.passives ?? []).map((modifier) => ({
      name: feature.name,
      feature,
      modifier,
      scope: scopeOf(creature, feature),
    })),
  ),
);

/** The passives that apply, and the modifiers of the abilities that are being used. */
export const modifiersOf = (
  creature: Creature,
  kinds: readonly ModifierKind[],
  occasion: Occasion = { tags: [] },
): Applying[] =>
  [
    ...passivesOf(creature),
    ...abilitiesUsed(creature, occasion).flatMap((usable) => applyingOf(creature, usable)),
  ]
    .filter((each) => kinds.includes(each.modifier.does) && applies(creature, each, occasion))
    .map((each) => ({ ...each, scope: { ...occasion.scope, ...each.scope } }));

export const hasModifier = (creature: Creature, kind: ModifierKind, occasion?: Occasion) =>
  modifiersOf(creature, [kind], occasion).length > 0;

export const doesTo = ({ ability: { modifiers = [] } }: Usable, kind: ModifierKind) =>
  modifiers.some(({ does }) => does === kind);
