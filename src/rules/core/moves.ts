import { adjustByHand, changeByHand, removeItem } from './action/by-hand';
import type { MoveKind } from './action/move';
import { removeFoe } from './action/saving';
import { setHidden } from './attempt/public-foes';
import { ask, dismiss } from './link/requests';
import { rollFree } from './roll/free-roll';
import { setCondition } from './sheet/conditions';
import { duplicate, rename, saveNotes, setBinned, setPortrait, takeSeat } from './table/roster';
import { setRuling } from './table/rulings';

/** The moves that every game has. */
// prettier-ignore
export const CORE_MOVES: readonly MoveKind[] = [
  setRuling, saveNotes, setBinned, rename, setPortrait, duplicate, takeSeat,
  adjustByHand, changeByHand, removeItem, ask, dismiss, removeFoe, setHidden, rollFree, setCondition,
];
