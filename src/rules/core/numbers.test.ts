import { expect, test } from 'vitest';
import { parseSum, parseWholeNumber } from './numbers';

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

test.each([
  ['9+5', 14],
  [' 12 − 3 + 1 ', 10],
  ['-2-3', -5],
  ['９＋５', 14],
  ['30-25', 5],
  ['7', 7],
])('adds up “%s”', (text, value) => {
  expect(parseSum(text, RANGE)).toEqual({ ok: true, value });
});

test.each([
  ['9+', 'not a whole number'],
  ['9+5 5', 'not a whole number'],
  ['1d6+2', 'not a whole number'],
  ['19+5', '24 is out of range'],
])('explains the sum “%s”', (text, reason) => {
  expect(parseSum(text, RANGE).reason).toContain(reason);
});
