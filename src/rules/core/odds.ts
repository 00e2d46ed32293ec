import { recordOf } from './collections';
import { times } from './numbers';

/** Each possible value with its exact chance. */
export type Distribution<T = number> = ReadonlyMap<T, number>;

export const certain = <T>(value: T): Distribution<T> => new Map([[value, 1]]);

export const dieOdds = (sides: number): Distribution =>
  new Map(times(sides, (index) => [index + 1, 1 / sides]));

/** Follows each value with the distribution that it leads to. */
export function branch<A, B>(
  first: Distribution<A>,
  next: (value: A) => Distribution<B>,
): Distribution<B> {
  const merged = new Map<B, number>();
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of next(a)) {
      merged.set(b, (merged.get(b) ?? 0) + chanceOfA * chanceOfB);
    }
  }
  return merged;
}

export const mapOdds = <A, B>(odds: Distribution<A>, read: (value: A) => B): Distribution<B> =>
  branch(odds, (value) => certain(read(value)));

/** Two independent throws, read together. */
export const combine = <A, B, C>(
  first: Distribution<A>,
  second: Distribution<B>,
  read: (a: A, b: B) => C,
): Distribution<C> => branch(first, (a) => mapOdds(second, (b) => read(a, b)));

export const sumOdds = (parts: readonly Distribution[]): Distribution =>
  parts.reduce((total, part) => combine(total, part, (a, b) => a + b), certain(0));

/** The highest face, or 0 of no dice. One die at a time, so that big pools stay cheap. */
export const highestOdds = (parts: readonly Distribution[]): Distribution =>
  parts.reduce((best, part) => combine(best, part, Math.max), certain(0));

export const chancesOf = <Outcome extends string>(
  outcomes: readonly Outcome[],
  odds: Distribution<Outcome>,
): Record<Outcome, number> => recordOf(outcomes, (outcome) => odds.get(outcome) ?? 0);
