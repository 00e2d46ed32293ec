import { expect, test } from 'vitest';
import { spreadsOf } from './luck';

test('counts what was thrown, and not what a rule set', () => {
  const d4 = (face, more = {}) => ({ sides: 4, role: 'free', label: 'd4', face, ...more });
  expect(
    spreadsOf([d4(1), d4(1, { dropped: true }), d4(4), d4(4, { unrolled: true })]),
  ).toMatchObject([{ counts: [2, 0, 0, 1], mean: 2, expectedMean: 2.5, expectedCount: 0.75 }]);
});
