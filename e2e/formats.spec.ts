import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { whatIsStored } from './database';
import { GAMES } from './five-games';
import { expect, Player, test } from './fixtures';

// Each folder in formats/ holds what a released version stored. Never change one: add another.

const frozen = (format, name) =>
  gunzipSync(readFileSync(`e2e/formats/${format}/${name}.json.gz`)).toString();

/** Makes the database exactly as that version left it, before the app has ever run. */
async function plant(page, url, { version, stores, tables }) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(
    async ([number, layout, rows]) => {
      const request = indexedDB.open('tableside', number);
      request.onupgradeneeded = () => {
        for (const { name, keyPath, indexes } of layout) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const index of indexes)
            store.createIndex(index.name, index.keyPath, { multiEntry: index.multiEntry });
          for (const row of rows[name]) store.put(row);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [version, stores, tables],
  );
}

const contentsOf = (sheets) =>
  sheets.map(({ id, log, fields, tracks, items }) => ({ id, log, fields, tracks, items }));

/** Nothing is missing or changed, every character opens whole, and play goes on in every game. */
async function expectWhole(player, tables) {
  const { page } = player;
  const stored = await whatIsStored(page);
  const sheets = tables.sheets.map(({ sheet }) => sheet);
  expect(stored.journal.map(({ entry }) => entry)).toEqual(
    tables.journal.map(({ entry }) => entry),
  );
  expect([contentsOf(stored.sheets), stored.content, stored.portraits]).toEqual([
    contentsOf(sheets),
    tables.content,
    tables.portraits,
  ]);

  const played = new Set();
  for (const { id, game, fields } of sheets.filter(
    ({ kind, binned }) => kind === 'character' && !binned,
  )) {
    await page.evaluate((path) => history.pushState(null, '', path), `/play/${id}/sheet`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(fields.name);
    await expect(player.alert).toBeHidden();
    if (played.has(game)) continue;
    played.add(game);
    for (const tab of ['Encounter', 'History', 'Roll']) await player.go(tab);
    await player.pick('Free');
    await player.tap('+ d20', 'Roll dice');
    await expect(player.status).toContainText('Free roll');
  }
  expect(played.size).toBe(GAMES.length);
}

for (const format of readdirSync('e2e/formats')) {
  test(`the database of format ${format} opens whole`, async ({ page, server }) => {
    const database = JSON.parse(frozen(format, 'database'));
    await plant(page, server.url, database);
    await page.goto(server.url);
    await page.getByRole('region', { name: 'On this device' }).waitFor();
    await expectWhole(new Player(page), database.tables);
  });

  test(`a backup of format ${format} opens whole`, async ({ player }) => {
    await player.go('Settings');
    await player.importFiles({
      'backup.json': frozen(format, 'backup'),
      'pack.json': frozen(format, 'pack'),
    });
    await expect(player.report).toContainText(/5 tables.*1 feature, all here already/);
    await expectWhole(player, JSON.parse(frozen(format, 'database')).tables);
  });
}

test('in format 1, an old line in every game can be undone and redone', async ({
  page,
  server,
}) => {
  const database = JSON.parse(frozen('1', 'database'));
  await plant(page, server.url, database);
  await page.goto(server.url);
  await page.getByRole('region', { name: 'On this device' }).waitFor();
  const player = new Player(page);
  const stored = async () => contentsOf((await whatIsStored(page)).sheets);
  const before = await stored();

  for (const { id } of database.tables.sheets.filter(({ sheet }) => sheet.kind === 'table')) {
    await page.evaluate((path) => history.pushState(null, '', path), `/play/${id}/history`);
    // The oldest on the page has the most standing on it.
    await player.button(/^Undo/, page.getByRole('main')).last().click();
    const agree = player.button(/^Undo (all|both)/, page.getByRole('alertdialog'));
    const redo = player.button(/^Redo/, page.getByRole('contentinfo'));
    await agree.or(redo).waitFor();
    if (await agree.isVisible()) await agree.click();
    await expect(player.status).toContainText('Undone');
    await redo.click();
    await expect(player.status).not.toContainText('Undone');
    expect(await stored()).toEqual(before);
  }
});
