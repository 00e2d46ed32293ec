import { unique } from '@/rules/core/collections';
import { roomOn } from '@/rules/core/sheet/sheet';
import type { Armor, CharacterValues, Weapon } from '../character/character';
import { isVulnerable } from '../character/conditions';
import { isCard, type Feature } from './feature';
import type { Modifier, ModifierKind, Tag } from './modifier';

// Which of a character's features and modifiers apply just now.

/** A modifier, and the feature that gives it. */
export interface Grant {
  feature: Feature;
  modifier: Modifier;
}

/** A roll or a blow, as modifiers see it. */
export interface Occasion {
  tags: readonly Tag[];
  /** The id of the weapon or feature that is being used. */
  using?: string | null;
  /** Ids of the features that the player chose. One that spends tokens may be there several times. */
  chosen?: readonly string[];
}

const TOUCHED_CARDS = 4;

export const wornArmor = (pc: CharacterValues) => pc.armors.find((armor) => armor.equipped);

export const loadoutOf = (pc: CharacterValues) =>
  pc.features.filter(isCard).filter(({ place }) => place === 'loadout');

/** It keeps the gear's id, so that its uses are marked on the gear. */
const featureOfGear = (gear: Weapon | Armor): Feature => ({
  ...gear,
  name: gear.featureName || gear.name,
  kind: 'feature',
  source: gear.name,
  card: null,
  place: 'loadout',
  isGift: false,
});

/** DH-6: cards in the vault do nothing, and nor does stowed gear. */
export const featuresOf = (pc: CharacterValues): Feature[] => [
  ...pc.features.filter(({ place }) => place === 'loadout'),
  ...[...pc.weapons, ...pc.armors]
    .filter((gear) => gear.equipped && (gear.featureName || gear.text || gear.perks.length > 0))
    .map(featureOfGear),
];

export const isActive = (pc: CharacterValues, { name }: Feature) =>
  pc.activeSpells.some((spell) => spell.name === name);

function holds(pc: CharacterValues, { feature, modifier }: Grant): boolean {
  switch (modifier.when) {
    case 'always':
    case 'chosen':
      return true;
    case 'active':
      return isActive(pc, feature);
    case 'hopeful':
      return pc.hope.value >= 2;
    case 'wounded':
      return roomOn(pc.hp) <= 2;
    case 'vulnerable':
      return isVulnerable(pc);
    case 'weaponless':
      return !pc.weapons.some(({ equipped }) => equipped);
    case 'armored':
      return wornArmor(pc) !== undefined;
    case 'touched':
      return (
        loadoutOf(pc).filter(({ card }) => card.domain === feature.card?.domain).length >=
        TOUCHED_CARDS
      );
  }
}

/** The modifiers that fit the occasion, including those that the player has yet to choose. */
export function grantsFitting(
  pc: CharacterValues,
  kinds: readonly ModifierKind[],
  occasion: Occasion = { tags: [] },
): Grant[] {
  const fits = ({ feature, modifier }: Grant) =>
    modifier.on.every((tag) =>
      tag === 'own' ? feature.id === occasion.using : occasion.tags.includes(tag),
    );
  return featuresOf(pc)
    .flatMap((feature) =>
      feature.perks
        .filter(({ does }) => kinds.includes(does))
        .map((modifier) => ({ feature, modifier })),
    )
    .filter((grant) => fits(grant) && holds(pc, grant));
}

/** The modifiers that apply. One that must be chosen is listed once for each time that it was. */
export const grantsOf = (
  pc: CharacterValues,
  kinds: readonly ModifierKind[],
  occasion?: Occasion,
): Grant[] =>
  grantsFitting(pc, kinds, occasion).flatMap((grant) =>
    grant.modifier.when === 'chosen'
      ? (occasion?.chosen ?? []).filter((id) => id === grant.feature.id).map(() => grant)
      : [grant],
  );

export const hasModifier = (pc: CharacterValues, kind: ModifierKind, occasion?: Occasion) =>
  grantsOf(pc, [kind], occasion).length > 0;

/** The features that the player may choose on this occasion. */
export const featuresOffered = (
  pc: CharacterValues,
  kinds: readonly ModifierKind[],
  occasion: Occasion,
): Feature[] =>
  unique(
    grantsFitting(pc, kinds, occasion).flatMap(({ feature, modifier }) =>
      modifier.when === 'chosen' ? [feature] : [],
    ),
  );

/** The offered features that the player chose, each as often as it was chosen. */
export function featuresChosen(
  pc: CharacterValues,
  kinds: readonly ModifierKind[],
  occasion: Occasion,
): Feature[] {
  const offered = featuresOffered(pc, kinds, occasion);
  return (occasion.chosen ?? []).flatMap(
    (id) => offered.find((feature) => feature.id === id) ?? [],
  );
}
