import { expect, test } from 'vitest';
import { times } from '@/rules/core/numbers';
import { allContent, contentOf, putContent } from './content';

test('a library of several batches is read whole, and once', async () => {
  const row = { game: 'daggerheart', pack: 'Geese', kind: 'item', isHomebrew: false, time: 1 };
  const rows = times(1001, (at) => ({ ...row, id: `goose ${at}`, data: {} }));
  await putContent([...rows, { ...rows[0], game: 'lens' }]);

  const ids = (await contentOf('daggerheart')).map(({ id }) => id);
  expect(ids).toEqual(rows.map(({ id }) => id).sort());
  expect(await allContent()).toHaveLength(1002);
});
