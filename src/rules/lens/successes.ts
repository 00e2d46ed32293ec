import * as v from 'valibot';
import {
  certain,
  chancesOf,
  combine,
  dieOdds,
  mapOdds,
  type Distribution,
} from '@/rules/core/dice/odds';
import { times } from '@/rules/core/numbers';
import type { Tone } from '@/rules/core/roll/roll-record';
import { flag, maybe } from '@/rules/core/sheet/schema';

// Reading the dice of a Challenge or a Save, and placing modifiers on them.

/** LN-7, by successes. */
export const RESULTS = ['botch', 'sacrifice', 'success', 'triumph'] as const;
export type ChallengeResult = (typeof RESULTS)[number];

export const RESULT_TONES: Record<ChallengeResult, Tone> = {
  botch: 'bad',
  sacrifice: 'mixed',
  success: 'good',
  triumph: 'triumph',
};

export const resultOf = (successes: number) => RESULTS[successes] ?? 'triumph';

/** LN-5, LN-11: something added to one die. No die takes two. */
export const tweakSchema = v.object({
  label: v.string(),
  value: v.number(),
  /** LN-6: it may not be left off while a die is free. */
  isForced: flag(),
  /** It was bought for its die, and cannot move. */
  isFixed: flag(),
  die: maybe(v.number()),
});
export type Tweak = v.InferOutput<typeof tweakSchema>;

export const valuesOf = (faces: readonly number[], tweaks: readonly Tweak[]) =>
  faces.map((face, at) => face + (tweaks.find(({ die }) => die === at)?.value ?? 0));

/** LN-1: each die is judged alone. */
export const successesOf = (faces: readonly number[], tweaks: readonly Tweak[], target: number) =>
  valuesOf(faces, tweaks).filter((value) => value >= target).length;

function arrangements([first, ...rest]: readonly Tweak[], free: readonly number[]): Tweak[][] {
  if (!first) return [[]];
  return (first.isFixed ? [first.die] : [...free, null]).flatMap((die) =>
    arrangements(
      rest,
      free.filter((each) => each !== die),
    ).map((others) => [{ ...first, die }, ...others]),
  );
}

export const dodgedPenalties = (tweaks: readonly Tweak[]) =>
  tweaks.filter(({ isForced, die }) => isForced && die === null).length;

/** Every legal way to put the tweaks on the dice. */
export function placements(tweaks: readonly Tweak[], diceCount: number): Tweak[][] {
  const isTaken = (at: number) => tweaks.some(({ isFixed, die }) => isFixed && die === at);
  const free = times(diceCount, (at) => at).filter((at) => !isTaken(at));
  const all = arrangements(tweaks, free);
  const fewest = Math.min(...all.map(dodgedPenalties));
  return all.filter((each) => dodgedPenalties(each) === fewest);
}

/** LN-6: the placement with the most successes. */
export function bestPlacement(
  options: readonly Tweak[][],
  faces: readonly number[],
  target: number,
) {
  const counts = options.map((tweaks) => successesOf(faces, tweaks, target));
  return options[counts.indexOf(Math.max(...counts))] ?? [];
}

export function challengeOdds(sizes: readonly number[], tweaks: readonly Tweak[], target: number) {
  // Faces that pass or fail alike under every tweak are one case: 125 throws at most, not 1,728.
  const marks = [target, ...tweaks.map(({ value }) => target - value)];
  const lowest = Math.min(...marks) - 1;
  const caseOf = (face: number) => Math.max(lowest, ...marks.filter((mark) => mark <= face));
  const throws = sizes.reduce<Distribution<number[]>>(
    (odds, sides) =>
      combine(odds, mapOdds(dieOdds(sides), caseOf), (faces, face) => [...faces, face]),
    certain([]),
  );
  const options = placements(tweaks, sizes.length);
  const judge = (faces: number[]) =>
    resultOf(successesOf(faces, bestPlacement(options, faces, target), target));
  return chancesOf(RESULTS, mapOdds(throws, judge));
}
