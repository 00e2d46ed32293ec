import { createContext, use } from 'react';
import type { Action } from '@/rules/core/action';
import { DiceNeeded, typedDice, type DiceSource } from '@/rules/core/dice';
import type { GameRules } from '@/rules/core/game';
import type { Thread } from '@/rules/core/thread';
import { commit } from '@/storage/commit';
import { newId } from '@/storage/ids';
import { askForFaces, digitalDice } from './dice';
import { useNotices } from './notices';
import { saveOrSay } from './saving';
import { useSettings } from './settings';
import { showStored } from './sheets';

export { newId };

/** Runs the actions again with each batch of typed faces, until they ask for no more. */
async function withRealDice(
  run: (dice: DiceSource) => Promise<Thread | undefined>,
  faces: number[],
): Promise<Thread | undefined> {
  try {
    return await run(typedDice(faces));
  } catch (error) {
    if (!(error instanceof DiceNeeded)) throw error;
    const more = await askForFaces(error.specs);
    faces.push(...(more ?? []));
    return more ? withRealDice(run, faces) : undefined;
  }
}

/** Every move goes through here. */
export function dispatch(game: GameRules, ...actions: Action[]): Promise<boolean> {
  // Trying again keeps both, so nothing is typed or stored twice.
  const attempt = newId();
  const faces: number[] = [];
  const run = (dice: DiceSource) => commit(game, actions, dice, attempt);
  return saveOrSay(async () => {
    const last = await (useSettings.getState().dice === 'real'
      ? withRealDice(run, faces)
      : run(digitalDice));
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
