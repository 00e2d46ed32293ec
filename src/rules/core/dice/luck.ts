import { groupBy } from '../collections';
import { times } from '../numbers';
import { totalOf, type Die } from './dice';

export interface Spread {
  sides: number;
  /** How often each face came up, from 1. */
  counts: number[];
  thrown: number;
  mean: number;
  /** What a fair die gives, for the mean and for each face. */
  expectedMean: number;
  expectedCount: number;
  /** A fair die keeps a face's count within this of the expected one about 19 times in 20. */
  leeway: number;
}

const MAX_SIDES_SHOWN = 20;

/** Every die that was really thrown, rerolled and dropped ones included, by size, the most used first. */
export function spreadsOf(dice: readonly Die[]): Spread[] {
  const thrown = dice.filter(({ unrolled, sides }) => !unrolled && sides <= MAX_SIDES_SHOWN);
  return [...groupBy(thrown, ({ sides }) => sides)]
    .map(([sides, alike]) => ({
      sides,
      counts: times(sides, (at) => alike.filter(({ face }) => face === at + 1).length),
      thrown: alike.length,
      mean: totalOf(alike) / alike.length,
      expectedMean: (sides + 1) / 2,
      expectedCount: alike.length / sides,
      leeway: 1.96 * Math.sqrt((alike.length * (sides - 1)) / sides ** 2),
    }))
    .sort((a, b) => b.thrown - a.thrown);
}
