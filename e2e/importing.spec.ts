import { once } from 'node:events';
import { createServer } from 'node:http';
import { DHCHAR, FRESH_CUT_TOAD, TOAD_AS_PDF, TOADS } from '../src/testing/other-tools';
import { STRING_PACK } from '../src/testing/packs';
import { dumpDatabase } from './database';
import { expect, Player, test } from './fixtures';

const storedContent = async (page) => (await dumpDatabase(page)).content;

test('an import shows what it found, stores it when told to, and is undone', async ({
  player,
  page,
}) => {
  await player.go('Settings');
  await player.importFiles({
    'toad.md': TOADS['a BeastVault note'],
    'odo.dhchar': JSON.stringify(DHCHAR),
    'more.json': JSON.stringify(STRING_PACK),
    'none.json': '{"adversaries":[]}',
  });
  await expect(player.report).toContainText(/Found 1 adversary.*Mire Toad.*9 in the file, 7 in/);
  await expect(player.alert).toContainText('none.json');
  expect(await storedContent(page)).toEqual([]);
  await player.expectUsable();

  await player.confirmImport();
  expect(await storedContent(page)).toHaveLength(6);
  await player.go('Open Odo Reed');
  await player.expectMeter('HP', 2);
  await player.tap(/^Manage/);
  expect(await player.download(/^Save as Markdown/)).toMatch(/^# Odo Reed/);

  await player.go('Home');
  await player.go('Settings');
  await player.tap('Undo the import');
  await expect(player.report).toContainText('Took back 1 character');
  expect(await storedContent(page)).toEqual([]);
  await player.go('Home');
  await expect(page.getByText('Bin (1)')).toBeVisible();
});

test('a pasted stat block is in the fight in 5 taps, and goes out as a note', async ({
  player,
  page,
}) => {
  await player.tap('Try Daggerheart');
  await player.go('Encounter');
  await player.expectTaps(5, async () => {
    await player.tap('New adversary', 'Paste a stat block');
    await page.keyboard.insertText(TOAD_AS_PDF);
    await player.tap('Add Mire Toad');
  });
  await player.expectMeter('HP, Mire Toad', 0);
  await player.tap('Details of Mire Toad', 'Export, Mire Toad');
  expect(await player.download(/^Export as a BeastVault/)).toContain('damage: 2d8+3 phy');
});

test('a paste that comes before its reader has loaded is kept', async ({ newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  const held = new Promise((hold) => void player.page.route('**/PastedFoes-*.js', hold));
  await player.tap('Try Daggerheart');
  await player.go('Encounter');
  await player.tap('New adversary', 'Paste a stat block');
  await player.page.keyboard.insertText(TOAD_AS_PDF);
  await (await held).continue();
  await expect(player.button('Add Mire Toad')).toBeVisible();
});

test('the guess at an encoding can be put right', async ({ player, page }) => {
  await player.go('Settings');
  await player.importFiles({ 'toad.json': Buffer.from(JSON.stringify(FRESH_CUT_TOAD), 'utf16le') });
  await page.getByLabel('If its letters look wrong').selectOption('UTF-16');
  await expect(player.report).toContainText('Mire Toad');
});

test('an address that is slow, redirects, is gone, is closed to apps or never ends', async ({
  page,
  server,
}) => {
  const toad = JSON.stringify(FRESH_CUT_TOAD);
  const open = { 'Access-Control-Allow-Origin': '*' };
  const flood = (response) =>
    response.write(' '.repeat(1e6), (failed) => failed || flood(response));
  const routes = {
    '/slow': (response) => {
      response.writeHead(200, open).write(toad.slice(0, 50));
      setTimeout(() => response.end(toad.slice(50)), 500);
    },
    '/moved': (response) => response.writeHead(302, { ...open, Location: '/slow' }).end(),
    '/gone': (response) => response.writeHead(404, open).end(),
    '/closed': (response) => response.end(toad),
    '/flood': (response) => flood(response.writeHead(200, open)),
    '/stalled': (response) => response.writeHead(200, open).write('['),
  };
  const host = createServer(({ url }, response) => routes[url](response)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const player = new Player(page);
  await page.clock.install();
  await page.goto(`${server.url}settings`);
  await page.getByText('From an address').click();

  for (const [path, said, then] of [
    ['slow', 'Found 1 adversary'],
    ['moved', 'Found 1 adversary'],
    ['gone', 'answered 404'],
    ['closed', 'may not let apps read it'],
    ['flood', 'over 20 MB'],
    ['stalled', 'It was stopped', () => player.tap('Stop')],
    ['stalled', 'after 60 seconds', () => page.clock.fastForward(61_000)],
  ]) {
    await player.fill({ Address: `http://127.0.0.1:${host.address().port}/${path}` });
    await Promise.all([once(host, 'request'), player.tap('Fetch')]);
    await then?.();
    await expect(player.report).toContainText(new RegExp(`${path}: .*${said}`));
  }
  host.close().closeAllConnections();
});
