import type { Deed, World } from './action';
import type { RollRecord } from './roll-record';
import type { Ruling } from './rulings';

export interface Settler {
  id: string;
  settle: (world: World, record: RollRecord) => Deed[];
}

/** All that the shared core needs to know of a game. */
export interface GameRules {
  id: string;
  /** Raise it when older apps would misread this game's sheets. */
  version: number;
  /** The kinds of roll that can stay open, so that the actor's next action can settle them. */
  openRolls: readonly Settler[];
  /** The kind of roll that answers a call for one. */
  check: string;
  rulings: readonly Ruling[];
}
