import { createContext, type ComponentType } from 'react';
import type { RollRecord } from '@/rules/core/roll/roll-record';

/** What a game adds to the way that a result is drawn. */
export interface RollLook {
  /** In place of a plain row of dice. */
  Throw?: ComponentType<{ roll: RollRecord }>;
  /** A game with no such thing has none. */
  isCritical?: (roll: RollRecord) => boolean;
}

export const RollLookContext = createContext<RollLook>({});
