import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFormula, parseNotation } from './notation';

test.each([
  ['2d6+3', '2d6+3'],
  ['D8 − 1', '1d8−1'],
  [' 2 d 6 + d6 - 1d4 + 2 - 2', '3d6−1d4'],
  ['+2', '2'],
  ['100d1000', '100d1000'],
])('reads “%s”', (text, written) => {
  expect(formatFormula(parseNotation(text).value)).toBe(written);
});

test.each([
  ['', 'Enter some dice'],
  ['101d6', 'too many dice'],
  ['60d6+60d8', 'too many dice'],
  ['999999999999999999999d6', 'too many dice'],
  ['d1001', 'too many sides'],
  ['d1', 'at least 2 sides'],
  ['0d6', 'at least one die'],
  ['2d6 3', 'not dice notation'],
  ['2d6+', 'not dice notation'],
  ['2d6*2', 'not dice notation'],
  ['1+'.repeat(1000), 'too long'],
])('refuses “%s”', (text, reason) => {
  expect(parseNotation(text).reason).toContain(reason);
});

test('any text gives a refusal, or a formula that reads back as itself', () => {
  const nearlyNotation = fc.string({ unit: fc.constantFrom(...'0126d D+-−') });
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearlyNotation), (text) => {
      const parsed = parseNotation(text);
      if (parsed.ok) expect(parseNotation(formatFormula(parsed.value))).toEqual(parsed);
      else expect(parsed.reason).not.toBe('');
    }),
    { numRuns: 1000 },
  );
});
