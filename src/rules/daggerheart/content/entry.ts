import type { Rules } from '../abilities/ability';
import type { Trait } from '../character/traits';

// The shapes that the built-in content is written in.

export interface BuiltInFeature extends Rules {
  name: string;
}

export interface BuiltInCard extends BuiltInFeature {
  level: number;
  recall: number;
  isSpell: boolean;
}

export const feature = (name: string, rules: Rules): BuiltInFeature => ({ name, ...rules });

const carding =
  (isSpell: boolean) =>
  (name: string, level: number, recall: number, rules: Rules): BuiltInCard => ({
    name,
    level,
    recall,
    isSpell,
    ...rules,
  });
export const card = carding(false);
/** A spell or a grimoire. */
export const spell = carding(true);

export interface BuiltInSubclass {
  name: string;
  spellcast: Trait | null;
  foundation: BuiltInFeature[];
  specialization: BuiltInFeature[];
  mastery: BuiltInFeature[];
}

export interface BuiltInClass {
  name: string;
  domains: [string, string];
  evasion: number;
  hp: number;
  hopeFeature: BuiltInFeature;
  features: BuiltInFeature[];
  items: string[];
  /** Traits in the sheet's order, and gear by name. */
  suggested: { traits: number[]; weapons: string[]; armor: string };
  subclasses: BuiltInSubclass[];
}

/** An ancestry, a community or a transformation, and its features. */
export type Heritages = Record<string, BuiltInFeature[]>;

export interface BuiltInItem extends BuiltInFeature {
  isConsumable: boolean;
}

/** A weapon's or an armor's feature. Some depend on the gear that has them. */
export type GearRules = (gear: { name: string; tier: number; isArmor: boolean }) => Rules;
