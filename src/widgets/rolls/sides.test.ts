import { expect, test } from 'vitest';
import { diceBySide } from './sides';

test('each side’s dice have their own row, and a late bonus stays with its roller', () => {
  const dice = ['active', 'passive', 'passive', 'late'].map((role) => ({ role }));
  expect(diceBySide(dice).map((row) => row.map(({ role }) => role))).toEqual([
    ['active', 'late'],
    ['passive', 'passive'],
  ]);
});
