import { create } from 'zustand';
import {
  DiceNeeded,
  thrownDice,
  typedDice,
  type DiceSource,
  type DieSpec,
} from '@/rules/core/dice/dice';
import { useSettings } from './settings';

export const digitalDice = thrownDice(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

interface DiceRequest {
  specs: readonly DieSpec[];
  /** With null if the player gives up. */
  answer: (faces: number[] | null) => void;
}

/** The real dice that an action is waiting for. */
export const useDiceRequest = create<{ request: DiceRequest | null }>(() => ({ request: null }));

function askForFaces(specs: readonly DieSpec[]): Promise<number[] | null> {
  useDiceRequest.getState().request?.answer(null);
  return new Promise((resolve) => {
    const answer = (faces: number[] | null) => {
      useDiceRequest.setState({ request: null });
      resolve(faces);
    };
    useDiceRequest.setState({ request: { specs, answer } });
  });
}

/**
 * Runs `work` with this device's dice. With real ones it runs again for each batch of typed faces,
 * until it asks for no more, and gives undefined if the player gives up. `faces` keeps what was typed.
 */
export async function withDice<T>(
  work: (dice: DiceSource) => T | Promise<T>,
  faces: number[] = [],
): Promise<T | undefined> {
  if (useSettings.getState().dice === 'digital') return work(digitalDice);
  try {
    return await work(typedDice(faces));
  } catch (error) {
    if (!(error instanceof DiceNeeded)) throw error;
    const more = await askForFaces(error.specs);
    faces.push(...(more ?? []));
    return more ? withDice(work, faces) : undefined;
  }
}
