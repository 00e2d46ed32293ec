import { createContext, use } from 'react';
import type { Move } from '@/rules/core/action/move';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import { toEntryId, type SheetId } from '@/rules/core/ids';
import { UndoNeedsMore } from '@/rules/core/undo/reconcile';
import { moveOf } from '@/rules/core/undo/rerun';
import { undo } from '@/rules/core/undo/undo';
import { commit } from '@/storage/commit';
import { isDeadConnection } from '@/storage/failure';
import { newId, newSheetId } from '@/storage/ids';
import { withDice } from './dice';
import { applyCommit } from './journal';
import { askToTakeBack, showCommitted, useNotices } from './notices';
import { makeOffer, useOffers } from './offers';
import { saveOrSay } from './saving';
import { forgetIfOvertaken, forgetUnsavedMove, keepUnsavedMove, unsavedMove } from './unsaved-move';

export { newId, newSheetId };

/** Every move goes through here. Resolves to true once it is stored and shown. */
export const dispatch = (game: GameRules, ...moves: Move[]) => attempt(game, moves, newId(), []);

/** A retry reuses the id and the typed faces, so nothing is stored or typed twice. */
function attempt(
  game: GameRules,
  moves: Move[],
  attemptId: string,
  faces: number[],
): Promise<boolean> {
  const play = (throwDice: DiceSource) =>
    applyCommit(
      (shown) => commit(game, moves, { throwDice, newId }, toEntryId(attemptId), shown),
      showCommitted,
    );
  return saveOrSay(async () => {
    try {
      if (!(await withDice(play, faces))) return false;
      forgetIfOvertaken(moves);
      return true;
    } catch (error) {
      if (isDeadConnection(error)) keepUnsavedMove(moves, { game: game.id, attemptId, faces });
      if (!(error instanceof UndoNeedsMore)) throw error;
      return (await askToTakeBack(error)) && dispatch(game, undo(error.thread, error.later));
    }
  });
}

/** Offers the move that a dead connection stopped before the last reload. */
export function offerUnsavedMove(game: GameRules, onRolled: (roller: SheetId) => void): void {
  const unsaved = unsavedMove();
  if (unsaved?.game !== game.id || useOffers.getState().unsaved) return;
  const { calls, attemptId, faces } = unsaved;
  makeOffer('unsaved', {
    text: 'Your last change before the reload was kept, but is not saved yet.',
    label: 'Save it now',
    accept: async () => {
      forgetUnsavedMove();
      const moves = calls.map((call) => moveOf(game, call));
      if (!(await attempt(game, moves, attemptId, faces))) return;
      const { last } = useNotices.getState();
      if (last && last.rolls.length > 0) onRolled(last.actor);
    },
    decline: forgetUnsavedMove,
  });
}

export const RulesContext = createContext<GameRules | null>(null);

export function useRules(): GameRules {
  const rules = use(RulesContext);
  if (!rules) throw new Error('This screen must be inside a game.');
  return rules;
}

/** `dispatch`, for the game on screen. */
export function useDispatch() {
  const rules = useRules();

  return (...actions: Move[]) => dispatch(rules, ...actions);
}
