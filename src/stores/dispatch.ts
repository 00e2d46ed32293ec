import { createContext, use } from 'react';
import type { Action } from '@/rules/core/action';
import { DiceNeeded, typedDice } from '@/rules/core/dice';
import type { GameRules } from '@/rules/core/game';
import { Refusal } from '@/rules/core/refusal';
import type { Thread } from '@/rules/core/thread';
import { commit } from '@/storage/commit';
import { explainFailure } from '@/storage/failure';
import { askForFaces, digitalDice } from './dice';
import { showAlert, useNotices } from './notices';
import { useSettings } from './settings';
import { refreshSheets } from './sheets';

export { newId } from '@/storage/ids';

/** Runs the actions again with each batch of typed faces, until they ask for no more. */
async function commitWithRealDice(
  game: GameRules,
  actions: Action[],
  faces: number[] = [],
): Promise<Thread | undefined> {
  try {
    return await commit(game, actions, typedDice(faces));
  } catch (error) {
    if (!(error instanceof DiceNeeded)) throw error;
    const more = await askForFaces(error.specs);
    return more ? commitWithRealDice(game, actions, [...faces, ...more]) : undefined;
  }
}

/** Resolves to true once the write is stored, unless it gave up by giving false. Otherwise says why not. */
export async function saveOrSay(write: () => Promise<unknown>): Promise<boolean> {
  try {
    return (await write()) !== false;
  } catch (error) {
    showAlert(
      error instanceof Refusal ? error.message : `That was not saved. ${explainFailure(error)}`,
    );
    return false;
  }
}

/** Every move goes through here. */
export const dispatch = (game: GameRules, ...actions: Action[]) =>
  saveOrSay(async () => {
    const last =
      useSettings.getState().dice === 'real'
        ? await commitWithRealDice(game, actions)
        : await commit(game, actions, digitalDice);
    if (!last) return false;
    await refreshSheets();
    useNotices.setState({ alert: null, last });
  });

export const RulesContext = createContext<GameRules | null>(null);

export function useRules(): GameRules {
  const rules = use(RulesContext);
  if (!rules) throw new Error('This screen must be inside a game.');
  return rules;
}

/** `dispatch`, for the game on screen. */
export function useDispatch() {
  const rules = useRules();
  return (...actions: Action[]) => dispatch(rules, ...actions);
}
