import { create } from 'zustand';
import { thrownDice, type DieSpec } from '@/rules/core/dice';

export const digitalDice = thrownDice(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

interface DiceRequest {
  specs: readonly DieSpec[];
  /** With null if the player gives up. */
  answer: (faces: number[] | null) => void;
}

/** The real dice that an action is waiting for. */
export const useDiceRequest = create<{ request: DiceRequest | null }>(() => ({ request: null }));

export function askForFaces(specs: readonly DieSpec[]): Promise<number[] | null> {
  useDiceRequest.getState().request?.answer(null);
  return new Promise((resolve) => {
    const answer = (faces: number[] | null) => {
      useDiceRequest.setState({ request: null });
      resolve(faces);
    };
    useDiceRequest.setState({ request: { specs, answer } });
  });
}
