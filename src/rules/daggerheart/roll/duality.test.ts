import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyThrow } from '@/testing/seeded';
import { dualityOdds, OUTCOMES } from './duality';

/** Written from the rules, sharing nothing with the code under test. */
function bruteForce({ modifier, difficulty, advantage, helpers, helpRule, bonusDice, hopeSides }) {
  const throws = everyThrow([hopeSides, 12, 6, ...helpers.map(() => 6), ...bonusDice]);
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
  for (const [hope, fear, own, ...rest] of throws) {
    const best = Math.max(0, ...helpers.map((told, at) => told ?? rest[at]));
    const help =
      advantage > 0 && helpRule === 'highest' ? Math.max(own, best) : advantage * own + best;
    const total = hope + fear + modifier + help + (rest[helpers.length] ?? 0);
    const result = total >= difficulty ? 'success' : 'failure';
    counts[hope === fear ? 'critical' : `${result}-${hope > fear ? 'hope' : 'fear'}`]++;
  }
  return OUTCOMES.map((outcome) => counts[outcome] / throws.length);
}

test('odds equal brute force', () => {
  const inputs = fc.record({
    modifier: fc.integer({ min: -3, max: 8 }),
    difficulty: fc.integer({ min: 1, max: 35 }),
    advantage: fc.constantFrom(-1, 0, 1),
    helpers: fc.array(fc.constantFrom(null, null, 2, 5), { maxLength: 2 }),
    hopeSides: fc.constantFrom(12, 12, 20),
    helpRule: fc.constantFrom('highest', 'stack'),
    bonusDice: fc.constantFrom([], [4]),
  });
  const property = fc.property(inputs, (input) => {
    const odds = dualityOdds({
      ...input,
      helpers: input.helpers.map((face) => ({ sides: 6, face })),
    });
    bruteForce(input).forEach((chance, at) => expect(odds[OUTCOMES[at]]).toBeCloseTo(chance, 10));
  });
  fc.assert(property, { numRuns: 40 });
});
