import type { Move, MoveKind } from './action/move';
import type { AnswerMoves } from './attempt/answer-moves';
import type { PublicFoes } from './attempt/public-foes';
import type { RollRecord, RollRef } from './roll/roll-record';
import type { Ruling } from './table/rulings';

/** A kind of roll that can stay open while its roller thinks about an option. */
interface OpenRollKind {
  id: string;
  keep: (roll: RollRef) => Move;
}

/** A game's everyday roll: the one that the GM calls for, and that allies help with. */
interface Check {
  kind: string;
  /** Whether it answers a call, as the game's `linking` names it. */
  answers: (roll: RollRecord, call: string) => boolean;
  /** Whether it used the help that was waiting for it. */
  takesHelp?: (roll: RollRecord) => boolean;
}

/** All that the shared core needs to know of a game. */
export interface GameRules {
  id: string;
  /** Raise it when older apps would misread this game's sheets. */
  version: number;
  /** Every move of the game, the core's included. A stored move is looked up here. */
  moves: readonly MoveKind[];
  openRolls: readonly OpenRollKind[];
  check: Check;
  answers: AnswerMoves;
  foes: PublicFoes;
  rulings: readonly Ruling[];
}
