import { expect, test } from 'vitest';
import { parseWholeNumber } from './numbers';

const RANGE = { min: -9, max: 20 };

test.each([
  ['+2', 2],
  [' 2 ', 2],
  ['−1', -1],
  ['– 1', -1],
  ['１２', 12],
  ['-0', 0],
])('reads “%s”', (text, value) => {
  expect(parseWholeNumber(text, RANGE)).toEqual({ ok: true, value });
});

test.each([
  ['', 'Enter a whole number from −9 to 20'],
  ['two', '“two” is not a whole number'],
  ['1.5', 'not a whole number'],
  ['1e1', 'not a whole number'],
  ['1 2', 'not a whole number'],
  ['21', '21 is out of range'],
  ['9'.repeat(400), 'out of range'],
])('explains “%s”', (text, reason) => {
  expect(parseWholeNumber(text, RANGE).reason).toContain(reason);
});
