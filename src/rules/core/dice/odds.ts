import { recordOf } from '../collections';
import { times } from '../numbers';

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

/** Like dice, as faces in rising order: 792 cases for 7d6, where every order would be 279,936. */
export function unorderedThrows(count: number, sides: number): Distribution<number[]> {
  const from = (face: number, left: number): [number[], number][] => {
    if (face > sides) return left === 0 ? [[[], 1]] : [];
    return times(left + 1, (alike) => alike).flatMap((alike) =>
      from(face + 1, left - alike).map(([rest, ways]): [number[], number] => [
        [...times(alike, () => face), ...rest],
        ways * waysToPick(left, alike),
      ]),
    );
  };
  return new Map(from(1, count).map(([faces, ways]) => [faces, ways / sides ** count]));
}

const waysToPick = (from: number, count: number): number =>
  count === 0 ? 1 : (waysToPick(from - 1, count - 1) * from) / count;
