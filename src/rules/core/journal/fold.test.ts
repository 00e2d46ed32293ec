import { expect, test } from 'vitest';
import { rebuild } from './fold';

const entry = (stamp, effects, rest = {}) => ({
  format: 1,
  game: 'test',
  gameVersion: 1,
  id: `e${stamp}`,
  thread: 'thread',
  log: 'log',
  stamp,
  voids: [],
  once: null,
  event: { type: 'track' },
  effects,
  ...rest,
});

const contents = { fields: {}, tracks: { hope: { value: 5, limit: 6 } }, items: [] };
const created = entry(1, [{ op: 'create', sheet: 'pc', kind: 'character', contents }]);
const add = (stamp, by, rest) =>
  entry(stamp, [{ op: 'add', sheet: 'pc', track: 'hope', by }], rest);
const voiding = (stamp, target, rest) => entry(stamp, [], { voids: [target], ...rest });

test.each([
  ['clamps after each effect', [add(2, 3), add(3, -1)], 5],
  ['an undone gain at the cap takes nothing away', [add(2, 1), add(3, 1), voiding(4, 'e3')], 6],
  ['voiding a void restores', [add(2, -2), voiding(3, 'e2'), voiding(4, 'e3')], 3],
  ['an entry cannot void a later one', [voiding(2, 'e3'), add(3, -2)], 3],
  ['an entry cannot void one in another log', [add(2, -2), voiding(3, 'e2', { log: 'other' })], 3],
  ['a sheet ignores another log', [add(2, -2, { log: 'other' })], 5],
  ['a settle-once key applies once', [add(2, -1, { once: 'k' }), add(3, -2, { once: 'k' })], 4],
  [
    'the key passes on when its holder is voided',
    [add(2, -1, { once: 'k' }), add(3, -2, { once: 'k' }), voiding(4, 'e2')],
    3,
  ],
  ['a newer format’s effects are not applied', [add(2, -2, { format: 2 })], 5],
])('%s', (_name, entries, hope) => {
  expect(rebuild([created, ...entries]).get('pc').tracks.hope.value).toBe(hope);
});
