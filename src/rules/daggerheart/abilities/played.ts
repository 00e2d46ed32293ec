import { cached } from '@/rules/core/collections';
import type { Named } from '@/rules/core/sheet/schema';
import type { Track } from '@/rules/core/sheet/sheet';
import type { Armor, InventoryItem, Weapon } from '../character/character';
import { builtInFeature, builtInGear, builtInItem } from '../content/built-in';
import type { FoeFeature } from '../foes/adversary';
import type { Rules } from './ability';
import { USE_TRACKS, type Feature, type Granted, type Mechanics } from './feature';
import { underEitherName } from './renaming';
import { rulesFrom } from './rules-of';

// Whatever is on a sheet, joined to its rules.

/** A card, a feature, a piece of gear, an item or a grant, with its rules. It keeps the id that its state is stored under. */
export interface InPlay extends Named, Rules {
  from: 'feature' | 'gear' | 'item' | 'consumable' | 'grant';
  source: string;
  card: Feature['card'];
  isSpell: boolean;
  text: string;
  tokens: Track;
  held: number[];
  answered: string[];
  /** Uses spent, by slot. */
  used: number[];
  /** A copy from format 1 counts its uses here too. */
  earlierUses: number;
}

export function stateOf(stored: Granted | FoeFeature | (Mechanics & Named)) {
  const { id, tokens, held, answered = [] } = stored;
  const used = USE_TRACKS.map((track) => stored[track].value);
  const rest =
    'uses' in stored
      ? { text: stored.text, earlierUses: stored.uses.value }
      : { text: '', earlierUses: 0 };
  return { id, tokens, held, answered, used, ...rest, card: null, isSpell: false };
}

export const playedFeature = cached((feature: Feature): InPlay => ({
  ...rulesFrom(feature, underEitherName(feature, builtInFeature)),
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
  ...rulesFrom({ ...item, kind: 'feature' }, underEitherName(item, builtInItem)),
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

export function builtInOf(thing: Playable): Rules | undefined {
  if ('featureName' in thing) return builtInGear(thing);
  return 'consumable' in thing
    ? underEitherName(thing, builtInItem)
    : underEitherName(thing, builtInFeature);
}
