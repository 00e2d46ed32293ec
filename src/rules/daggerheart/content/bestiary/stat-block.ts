import type { DamageType } from '../../character/traits';
import type { AdversaryValues } from '../../foes/adversary';
import type { EnvironmentValues } from '../../foes/environment';
import type { BuiltInFeature } from '../entry';

// The shapes that the built-in adversaries and environments are written in.

export interface BuiltInFoeFeature extends BuiltInFeature {
  kind: 'passive' | 'action' | 'reaction';
  /** DH-31: the X of each, which is kept on its owner's sheet. */
  figures?: { minion?: number; horde?: string; relentless?: number };
}

export interface StatBlock {
  name: string;
  tier: number;
  type: AdversaryValues['type'];
  /** What it is and what it wants, in Tableside's words. */
  about: string;
  difficulty: number;
  /** Major and Severe, where it has them. */
  thresholds: [major?: number, severe?: number];
  hp: number;
  stress: number;
  /** The modifier and the damage are dice notation, such as "+2" and "1d8+3". */
  attack: [
    name: string,
    modifier: string,
    range: AdversaryValues['range'],
    damage: string,
    type: DamageType,
  ];
  experiences?: Record<string, number>;
  features: BuiltInFoeFeature[];
}

export interface Setting {
  name: string;
  tier: number;
  type: EnvironmentValues['type'];
  about: string;
  /** Null if it is that of its hardest adversary. */
  difficulty: number | null;
  /** The names of adversaries that suit it. */
  adversaries: string[];
  features: BuiltInFoeFeature[];
}
