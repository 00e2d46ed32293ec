import { refuse } from '../action/refusal';
import { sum, times, type Term } from '../numbers';

/** A die that the rules ask for. */
export interface DieSpec {
  sides: number;
  /** What it is for, in the game's own terms: "hope", "talent", "damage". */
  role: string;
  label: string;
}

export interface Die extends DieSpec {
  face: number;
  /** Read off a real die, not thrown by the app. */
  typed?: true;
  /** Shown, but not counted: rerolled, cut, or beaten by another. */
  dropped?: true;
  /** Set to its face by a rule, so it says nothing about luck. */
  unrolled?: true;
}

/** Supplies faces, thrown or typed. Both kinds reach the rules the same way. */
export type DiceSource = (specs: readonly DieSpec[]) => Die[];

export const dice = (count: number, sides: number, role: string, label: string): DieSpec[] =>
  times(count, () => ({ sides, role, label }));

export const facesOf = (thrown: readonly Die[]) => thrown.map((die) => die.face);

export const withRole = (thrown: readonly Die[], role: string) =>
  thrown.filter((die) => die.role === role);

export const counted = (thrown: readonly Die[]) => thrown.filter((die) => !die.dropped);

export const totalOf = (thrown: readonly Die[]) => sum(facesOf(thrown));

export const drop = (die: Die): Die => ({ ...die, dropped: true });

export function undrop(die: Die): Die {
  const restored = { ...die };
  delete restored.dropped;
  return restored;
}

export const termOf = (die: Die, sign = 1): Term => ({ label: die.label, value: sign * die.face });

/** The first die with the highest face, or the lowest. */
export function bestOf(thrown: readonly Die[], keep: 'highest' | 'lowest'): Die | undefined {
  const best = keep === 'highest' ? Math.max(...facesOf(thrown)) : Math.min(...facesOf(thrown));
  return thrown.find((die) => die.face === best);
}

/** Drops all but the best die. */
export function keepOne(thrown: readonly Die[], keep: 'highest' | 'lowest'): Die[] {
  const best = bestOf(thrown, keep);
  return thrown.map((die) => (die === best ? die : drop(die)));
}

export function typedDie(spec: DieSpec, face: number): Die {
  // A real d10 prints its ten as 0, and percentile dice show 100 as 00 and 0.
  const read = face === 0 && [10, 100].includes(spec.sides) ? spec.sides : face;
  if (!Number.isInteger(read) || read < 1 || read > spec.sides) {
    refuse(`A d${spec.sides} has no ${face}: its faces run from 1 to ${spec.sides}.`);
  }
  return { ...spec, face: read, typed: true };
}

const UINT32_RANGE = 2 ** 32;

/** Draws again above the last whole multiple of `sides`, so that no face is favoured. */
export function fairFace(sides: number, nextUint32: () => number): number {
  const fairRange = UINT32_RANGE - (UINT32_RANGE % sides);
  let drawn = nextUint32();
  while (drawn >= fairRange) drawn = nextUint32();
  return (drawn % sides) + 1;
}

export const thrownDice =
  (nextUint32: () => number): DiceSource =>
  (specs) =>
    specs.map((spec) => ({ ...spec, face: fairFace(spec.sides, nextUint32) }));

/** Stops an action that needs more faces than have been typed, so half a roll resolves nothing. */
export class DiceNeeded extends Error {
  override name = 'DiceNeeded';
  constructor(readonly specs: readonly DieSpec[]) {
    super('More dice are needed.');
  }
}

export function typedDice(faces: readonly number[]): DiceSource {
  const unused = [...faces];
  return (specs) =>
    specs.map((spec) => {
      const face = unused.shift();
      if (face === undefined) throw new DiceNeeded(specs);
      return typedDie(spec, face);
    });
}
