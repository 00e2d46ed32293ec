import { recordOf } from '@/rules/core/collections';
import { sumOf } from '@/rules/core/numbers';
import { modifiersOf } from '../abilities/in-play';
import type { ModifierKind } from '../abilities/modifier';
import { termFrom } from '../character/derived';
import type { AdversaryValues } from './adversary';

// An adversary's figures, with whatever has been put on it.

export const totalModifier = (foe: AdversaryValues, ...kinds: ModifierKind[]) =>
  sumOf(modifiersOf(foe, kinds).map((each) => termFrom(foe, each)));

export const difficultyOf = (foe: AdversaryValues) =>
  foe.difficulty + totalModifier(foe, 'difficulty');

export const thresholdsOf = (foe: AdversaryValues) =>
  recordOf(['major', 'severe'], (stat) => {
    const base = foe[stat];
    return base === null ? null : base + totalModifier(foe, stat, 'thresholds');
  });
