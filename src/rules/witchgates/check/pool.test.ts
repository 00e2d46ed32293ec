import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyThrow } from '@/testing/seeded';
import { GLANCE_FACES, ZERO_DICE } from '../rulings';
import { judge, poolDice, poolOdds, RESULTS } from './pool';

test.each([
  ['the best die decides', [6, 1, 1], 3, 0, 'hit', 0, 0],
  ['extra sixes are spares, not criticals', [6, 6, 4], 3, 0, 'hit', 1, 1],
  ['a cut takes the highest', [6, 5, 2], 3, 1, 'glance', 0, 0],
  ['a cut of every die misses', [6, 6], 2, 2, 'miss', 0, 0],
  ['no dice keeps the lower of two', [6, 4], 0, 0, 'glance', 0, 0],
])('%s', (_name, faces, size, cut, result, spareHits, spareGlances) => {
  expect(judge(faces, { size, cut }, {})).toEqual({ result, spareHits, spareGlances });
});

test('odds equal brute force, under every ruling', () => {
  const optionOf = (ruling) => fc.constantFrom(...ruling.options.map(({ id }) => id));
  const anyRulings = fc.record({
    [GLANCE_FACES.id]: optionOf(GLANCE_FACES),
    [ZERO_DICE.id]: optionOf(ZERO_DICE),
  });
  const anyPool = fc.record({ size: fc.nat(5), cut: fc.nat(3) });
  fc.assert(
    fc.property(anyPool, anyRulings, (pool, rulings) => {
      const throws = everyThrow(poolDice(pool, rulings).map(({ sides }) => sides));
      const results = throws.map((faces) => judge(faces, pool, rulings).result);
      const odds = poolOdds(pool, rulings);
      for (const result of RESULTS) {
        expect(odds[result]).toBeCloseTo(
          results.filter((each) => each === result).length / throws.length,
          10,
        );
      }
    }),
    { numRuns: 40 },
  );
});
