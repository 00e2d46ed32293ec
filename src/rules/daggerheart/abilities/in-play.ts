import { unique } from '@/rules/core/collections';
import type { Named } from '@/rules/core/sheet/schema';
import { roomOn, type Track } from '@/rules/core/sheet/sheet';
import type { Armor, CharacterValues, InventoryItem, Weapon } from '../character/character';
import { isStressedOut, isVulnerable } from '../character/conditions';
import { builtInFeature, builtInGear, builtInItem } from '../content/built-in';
import type { Ability, Rules, Trigger } from './ability';
import type { Scope } from './amount';
import { isCard, USE_TRACKS, type Feature, type Granted, type Mechanics } from './feature';
import type { Modifier, ModifierKind, Tag } from './modifier';
import { rulesFrom } from './rules-of';

// Which of a character's features, abilities and modifiers apply just now.

/** A card, a feature, a piece of gear, an item or a grant, with its rules. It keeps the id that its state is stored under. */
export interface InPlay extends Named, Rules {
  from: 'feature' | 'gear' | 'item' | 'consumable' | 'grant';
  source: string;
  card: Feature['card'];
  isSpell: boolean;
  text: string;
  tokens: Track;
  held: number[];
  /** Uses spent, by slot. */
  used: number[];
  /** A copy from format 1 counts its uses here too. */
  earlierUses: number;
}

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
  /** The moment, whose chosen and automatic abilities add their modifiers. */
  at?: Trigger;
  /** Keys of the abilities that the player chose, once for each time. */
  chosen?: readonly string[];
}

const TOUCHED_CARDS = 4;

export const wornArmor = (pc: CharacterValues) => pc.armors.find((armor) => armor.equipped);
export const loadoutOf = (pc: CharacterValues) =>
  pc.features.filter(isCard).filter(({ place }) => place === 'loadout');

function cached<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const value = cache.get(key) ?? work(key);
    cache.set(key, value);
    return value;
  };
}

function stateOf(stored: Granted | (Mechanics & Named)) {
  const { id, tokens, held } = stored;
  const used = USE_TRACKS.map((track) => stored[track].value);
  const rest =
    'uses' in stored
      ? { text: stored.text, earlierUses: stored.uses.value }
      : { text: '', earlierUses: 0 };
  return { id, tokens, held, used, ...rest, card: null, isSpell: false };
}

export const playedFeature = cached((feature: Feature): InPlay => ({
  ...rulesFrom(feature, builtInFeature(feature)),
  ...stateOf(feature),
  // A die that an ally gave, as format 1 stored it, goes when it is used.
  from: feature.isGift ? 'consumable' : 'feature',
  name: feature.name,
  source: feature.source,
  card: feature.card,
  isSpell: feature.kind === 'spell',
}));

export const playedGear = cached((gear: Weapon | Armor): InPlay => {
  const name = gear.featureName || gear.name;
  return {
    ...rulesFrom({ ...gear, name, kind: 'feature' }, builtInGear(gear)),
    ...stateOf(gear),
    from: 'gear',
    name,
    source: gear.name,
  };
});

export const playedItem = cached((item: InventoryItem): InPlay => ({
  ...rulesFrom({ ...item, kind: 'feature' }, builtInItem(item)),
  ...stateOf(item),
  from: item.consumable ? 'consumable' : 'item',
  name: item.name,
  source: '',
}));

export type Playable = Feature | Weapon | Armor | InventoryItem;

export function played(thing: Playable): InPlay {
  if ('featureName' in thing) return playedGear(thing);
  return 'consumable' in thing ? playedItem(thing) : playedFeature(thing);
}

export const playedGrant = cached((granted: Granted): InPlay => {
  const { reminder, byHand, passives, abilities } = granted.grant ?? {};
  return {
    reminder,
    byHand,
    passives,
    abilities,
    ...stateOf(granted),
    from: 'grant',
    name: granted.name,
    source: '',
  };
});

export const hasRules = ({ reminder, byHand, text, passives = [], abilities = [] }: InPlay) =>
  !!(reminder || byHand || text) || passives.length + abilities.length > 0;

/** In a Beastform, its holder's only weapon. */
export const formOf = (pc: CharacterValues) => pc.activeSpells.find(({ grant }) => grant?.form);

/** DH-6: cards in the vault do nothing, and nor does stowed gear. A Beastform has no use of weapons. */
export const featuresOf = cached((pc: CharacterValues): InPlay[] => {
  const own = pc.features.filter(({ place }) => place === 'loadout').map(playedFeature);
  const gear = [...(formOf(pc) ? [] : pc.weapons), ...pc.armors].filter(({ equipped }) => equipped);
  return [
    ...own.filter(({ name }) => !own.some(({ replaces }) => replaces === name)),
    ...gear.map(playedGear).filter(hasRules),
    ...pc.inventory.map(playedItem),
    ...pc.activeSpells.map(playedGrant),
  ];
});

/** With the vault and stowed gear, whose uses come back at a rest too. */
export const everyFeatureOf = (pc: CharacterValues): InPlay[] => [
  ...pc.features.map(playedFeature),
  ...[...pc.weapons, ...pc.armors].map(playedGear),
  ...pc.inventory.map(playedItem),
  ...pc.activeSpells.map(playedGrant),
];

export const isActive = (pc: CharacterValues, { name }: { name: string }) =>
  pc.activeSpells.some((spell) => spell.name === name);

export function holds(
  pc: CharacterValues,
  feature: InPlay,
  state: Modifier['when'] = 'always',
): boolean {
  const armor = wornArmor(pc);
  switch (state) {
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
    case 'stressed-out':
      return isStressedOut(pc);
    case 'weaponless':
      return !pc.weapons.some(({ equipped }) => equipped);
    case 'armored':
      return armor !== undefined;
    case 'unarmored':
      return armor === undefined;
    case 'armor-spent':
      return armor !== undefined && armor.marks.value >= armor.score;
    case 'holding-tokens':
      return feature.tokens.value > 0;
    case 'touched':
      return (
        loadoutOf(pc).filter(({ card }) => card.domain === feature.card?.domain).length >=
        TOUCHED_CARDS
      );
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
  pc: CharacterValues,
  trigger: Trigger,
  occasion: Occasion = { tags: [] },
): Usable[] =>
  featuresOf(pc)
    .flatMap(usablesOf)
    .filter(
      ({ feature, ability }) =>
        ability.when === trigger &&
        fits(feature, ability.on ?? [], occasion) &&
        holds(pc, feature, ability.while),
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
export const abilitiesOffered = (pc: CharacterValues, occasion: Occasion & { at: Trigger }) =>
  abilitiesAt(pc, occasion.at, occasion).filter(({ ability }) => !ability.isAutomatic);

/** The automatic ones with a use left, and each chosen one as often as it was chosen. */
export function abilitiesUsed(pc: CharacterValues, occasion: Occasion): Usable[] {
  const { at, chosen = [] } = occasion;
  return (at ? abilitiesAt(pc, at, occasion) : []).flatMap((usable) => {
    const { isAutomatic, repeats = 1 } = usable.ability;
    if (isAutomatic) return usesLeft(usable) > 0 ? [usable] : [];
    return chosen
      .filter((key) => key === usable.key)
      .slice(0, repeats)
      .map(() => usable);
  });
}

export const scopeOf = (pc: CharacterValues, { tokens, card }: InPlay): Scope => ({
  tokens: tokens.value,
  ...(card && {
    domainCards: pc.features.filter((each) => each.card?.domain === card.domain).length,
  }),
});

export const applyingOf = (
  pc: CharacterValues,
  { name, feature, ability, face }: Usable,
  spent = face ?? 1,
): Applying[] =>
  (ability.modifiers ?? []).map((modifier) => ({
    name,
    feature,
    modifier,
    scope: { ...scopeOf(pc, feature), spent },
  }));

export function applies(
  pc: CharacterValues,
  { feature, modifier }: Applying,
  occasion: Occasion,
): boolean {
  const { does, names, on, when } = modifier;
  const isNamed = !names || does === 'unhindered' || names.includes(occasion.usingName ?? '');
  return isNamed && fits(feature, on, occasion) && holds(pc, feature, when);
}

const passivesOf = cached((pc: CharacterValues): Applying[] =>
  featuresOf(pc).flatMap((feature) =>
    (feature.passives ?? []).map((modifier) => ({
      name: feature.name,
      feature,
      modifier,
      scope: scopeOf(pc, feature),
    })),
  ),
);

/** The passives that apply, and the modifiers of the abilities that are being used. */
export const modifiersOf = (
  pc: CharacterValues,
  kinds: readonly ModifierKind[],
  occasion: Occasion = { tags: [] },
): Applying[] =>
  [
    ...passivesOf(pc),
    ...abilitiesUsed(pc, occasion).flatMap((usable) => applyingOf(pc, usable)),
  ].filter((each) => kinds.includes(each.modifier.does) && applies(pc, each, occasion));

export const hasModifier = (pc: CharacterValues, kind: ModifierKind, occasion?: Occasion) =>
  modifiersOf(pc, [kind], occasion).length > 0;
