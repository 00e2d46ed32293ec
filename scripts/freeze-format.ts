// Plays all five games in the built app, and freezes what it stores as e2e/formats/<format>/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import type { Player } from '@/rules/daggerheart/gm/spotlight';
import { FORMAT } from '../src/rules/core/journal/entry';
import { serve } from '../src/server/serve';

const folder = `e2e/formats/${FORMAT}`;
// It fails if that format is frozen already.
mkdirSync(folder);
const freeze = (name, text) => writeFileSync(`${folder}/${name}.json.gz`, gzipSync(text));

const server = await serve({ folder: 'dist', port: 0, host: '127.0.0.1' });
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage();
const player = new Player(page);
await page.addInitScript('window.__name = (each) => each');
await page.goto(server.url);
await playAllGames(player);

await player.go('Home');
await page.getByRole('link', { name: /Mira/ }).click();
await player.tap('Add a feature', 'New homebrew feature');
await player.fill({ 'Feature name': 'Eelskin' });
await player.tap(
  'Add an effect',
  'Save feature',
  'Add Eelskin',
  'Rest',
  'Take a short rest',
  /^Manage/,
);
await page.getByLabel('Choose a portrait').setInputFiles('public/icon-192.png');
await player.button('Undo New portrait').waitFor();
await player.go('Home');
await player.tap('Manage Oswin Vale', /^Leave the table/, 'Manage Brannoch Ode', /^Delete/);
await page.getByText('Bin (1)').waitFor();

await player.go('Settings');
freeze('pack', await player.download('Export Homebrew'));
freeze('backup', await player.download('Back up everything'));
const layout = await page.evaluate(async () => {
  const request = indexedDB.open('tableside');
  await new Promise((resolve) => (request.onsuccess = resolve));
  const database = request.result;
  const stores = [...database.objectStoreNames].map((name) => {
    const store = database.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((each) => ({
      name: each,
      keyPath: store.index(each).keyPath,
      multiEntry: store.index(each).multiEntry,
    }));
    return { name, keyPath: store.keyPath, indexes };
  });
  return { version: database.version, stores };
});
freeze('database', JSON.stringify({ ...layout, tables: await dumpDatabase(page) }));
await browser.close();
server.stop();
