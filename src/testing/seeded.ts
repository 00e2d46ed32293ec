import { thrownDice } from '@/rules/core/dice/dice';

/** A linear congruential generator whose output is scrambled, as its low bits alone are poor. */
export function seededUint32(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x45d9f3b);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}

export const seededDice = (seed: number) => thrownDice(seededUint32(seed));

/** Every way that dice of these sizes can fall, for checking odds by brute force. */
export const everyThrow = (sizes: readonly number[]): number[][] =>
  sizes.reduce<number[][]>(
    (throws, sides) =>
      throws.flatMap((faces) => Array.from({ length: sides }, (_, at) => [...faces, at + 1])),
    [[]],
  );
