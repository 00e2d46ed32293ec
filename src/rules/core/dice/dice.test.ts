import { expect, test } from 'vitest';
import { seededUint32 } from '@/testing/seeded';
import { dice, DiceNeeded, fairFace, typedDice } from './dice';

// The 99.9th percentile of chi-squared, with one degree of freedom fewer than the sides.
test.each([
  [4, 16.27],
  [6, 20.52],
  [8, 24.32],
  [10, 27.88],
  [12, 31.26],
  [20, 43.82],
])('a d%i is uniform', (sides, critical) => {
  const EACH = 5000;
  const next = seededUint32(sides);
  const counts = Array(sides).fill(0);
  for (let throws = 0; throws < sides * EACH; throws++) counts[fairFace(sides, next) - 1]++;
  expect(counts).toHaveLength(sides);
  expect(counts.reduce((total, count) => total + (count - EACH) ** 2 / EACH, 0)).toBeLessThan(
    critical,
  );
});

test('draws again where a remainder would favour low faces', () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  expect(fairFace(12, () => draws.shift())).toBe(12);
});

test('a typed face must be on the die', () => {
  expect(() => typedDice([13])(dice(1, 12, 'hope', 'Hope'))).toThrow('A d12 has no 13');
  expect(() => typedDice([0])(dice(1, 12, 'hope', 'Hope'))).toThrow('A d12 has no 0');
});

test('a typed 0 on a d10 is 10', () => {
  expect(typedDice([0])(dice(1, 10, 'damage', 'd10'))).toMatchObject([{ face: 10, typed: true }]);
});

test('half-typed dice resolve nothing', () => {
  expect(() => typedDice([3])(dice(2, 6, 'damage', 'd6'))).toThrow(DiceNeeded);
});
