import { createContext, use } from 'react';
import type { Move } from '@/rules/core/action/move';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import { toEntryId } from '@/rules/core/ids';
import { UndoNeedsMore } from '@/rules/core/undo/reconcile';
import { undo } from '@/rules/core/undo/undo';
import { commit } from '@/storage/commit';
import { newId, newSheetId } from '@/storage/ids';
import { withDice } from './dice';
import { applyCommit } from './journal';
import { askToTakeBack, showCommitted } from './notices';
import { saveOrSay } from './saving';

export { newId, newSheetId };

/** Every move goes through here. Resolves to true once it is stored and shown. */
export function dispatch(game: GameRules, ...moves: Move[]): Promise<boolean> {
  // A retry reuses the id and the typed faces, so nothing is stored or typed twice.
  const attemptId = toEntryId(newId());
  const faces: number[] = [];
  const play = (throwDice: DiceSource) =>
    applyCommit(() => commit(game, moves, { throwDice, newId }, attemptId));
  return saveOrSay(async () => {
    try {
      const committed = await withDice(play, faces);
      if (committed) showCommitted(committed);
      return committed !== undefined;
    } catch (error) {
      if (!(error instanceof UndoNeedsMore)) throw error;
      return (await askToTakeBack(error)) && dispatch(game, undo(error.thread, error.later));
    }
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
