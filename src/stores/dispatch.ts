import { createContext, use } from 'react';
import type { Action } from '@/rules/core/action/action';
import type { GameRules } from '@/rules/core/game';
import { toEntryId } from '@/rules/core/ids';
import { commit } from '@/storage/commit';
import { newId, newSheetId } from '@/storage/ids';
import { withDice } from './dice';
import { useNotices } from './notices';
import { saveOrSay } from './saving';
import { showStored } from './sheets';

export { newId, newSheetId };

/** Every move goes through here. */
export function dispatch(game: GameRules, ...actions: Action[]): Promise<boolean> {
  // Trying again keeps both, so nothing is typed or stored twice.
  const attemptId = toEntryId(newId());
  const faces: number[] = [];
  return saveOrSay(async () => {
    const last = await withDice((dice) => commit(game, actions, dice, attemptId), faces);
    if (!last) return false;

    showStored();
    useNotices.setState({ alert: null, last });
  });
}

export const RulesContext = createContext<GameRules | null>(null);

export function useRules(): GameRules {
  const rules = use(RulesContext);
  if (!rules) throw new Error('This screen must be inside a game.');
  return rules;
}

/** Lets a screen add to whatever is played inside it, such as closing the request that it answers. */
export const WrapContext = createContext((move: Action) => move);

/** `dispatch`, for the game on screen. */
export function useDispatch() {
  const rules = useRules();
  const wrap = use(WrapContext);
  return (...actions: Action[]) => dispatch(rules, ...actions.map(wrap));
}
