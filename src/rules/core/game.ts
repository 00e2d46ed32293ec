import type { ActionContext, EntryDraft } from './action/action';
import type { RollRecord } from './roll/roll-record';
import type { Ruling } from './table/rulings';

export interface Settler {
  id: string;
  settle: (context: ActionContext, record: RollRecord) => EntryDraft[];
}

/** A game's everyday roll: the one that the GM calls for, and that allies help with. */
interface Check {
  kind: string;
  /** The call that this roll answers, as the game's `linking` names it. */
  callOf: (roll: RollRecord) => string | null;
  /** Whether it used the help that was waiting for it. */
  takesHelp?: (roll: RollRecord) => boolean;
}

/** All that the shared core needs to know of a game. */
export interface GameRules {
  id: string;
  /** Raise it when older apps would misread this game's sheets. */
  version: number;
  /** The kinds of roll that can stay open, so that the actor's next action can settle them. */
  openRolls: readonly Settler[];
  check: Check;
  rulings: readonly Ruling[];
}
