import type { Stat } from '@/rules/daggerheart/abilities/modifier';
import type { Advancement } from '@/rules/daggerheart/character/character';
import type { Companion } from '@/rules/daggerheart/character/companion-sheet';
import type { Trait } from '@/rules/daggerheart/character/traits';
import type { FoundRecord } from '../../pack-rules';

/** A character as another tool keeps it. Whatever it holds is named, and is looked up later. */
export interface Brought {
  name: string;
  pronouns: string;
  level: number;
  className: string;
  subclass: string;
  /** Foundation, specialization and mastery, from 1 to 3. */
  subclassCards: number;
  multiclass: { className: string; subclass: string; subclassCards: number; domain: string } | null;
  /** Two for a mixed ancestry. */
  ancestries: string[];
  /** For a mixed ancestry: the features chosen, if the file says. */
  ancestryFeatures?: string[];
  community: string;
  transformation: string;
  /** With advancements, and before features. */
  traits: Record<Trait, number>;
  markedTraits: Trait[];
  advancements: Partial<Record<Advancement, number>>;
  experiences: { name: string; bonus: number }[];
  cards: { name: string; isInVault: boolean }[];
  /** Those that no class or heritage gives. */
  features?: string[];
  weapons: { name: string; equipped: boolean }[];
  armors: { name: string; equipped: boolean }[];
  inventory: { name: string; count: number; text?: string }[];
  /** Left out by a tool that keeps no gold. */
  gold?: unknown;
  scars: number;
  marked: Record<'hp' | 'stress' | 'hope' | 'armor', number>;
  conditions: string[];
  companion?: Companion;
  background: string;
  connections: string;
  notes: string;

  /** Figures that the file gives outright, to set beside ours. */
  stated?: Partial<Record<Stat, number>>;
  /** Figures that its player set by hand there. */
  byHand?: Partial<Record<Stat, number>>;
  /** What the file adds to the figure that the rules give. */
  adjusted?: Partial<Record<Stat, number>>;
  /** The classes, cards and gear that the file itself describes. */
  records?: FoundRecord[];
  leftBehind: string[];
}

/** Other tools' names for an advancement. */
const ADVANCEMENT_NAMES: Record<Advancement, string[]> = {
  traits: ['trait', 'traits'],
  hp: ['hitPoint'],
  stress: ['stress'],
  experiences: ['experience'],
  card: ['domainCard'],
  evasion: ['evasion'],
  subclass: ['subclass'],
  proficiency: ['proficiency'],
  multiclass: ['multiclass'],
};

export const countAdvancements = (kinds: readonly unknown[]): Brought['advancements'] =>
  Object.fromEntries(
    Object.entries(ADVANCEMENT_NAMES).map(([ours, names]) => [
      ours,
      kinds.filter((kind) => names.some((name) => name === kind)).length,
    ]),
  );
