import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { dumpDatabase, overwrite } from './database';
import { expect, LAUNCH, Player, test } from './fixtures';

const handfuls = (page) =>
  page
    .getByRole('region', { name: 'Gold' })
    .locator('.font-display.text-lg')
    .allTextContents()
    .then((digits) => Number(digits.slice(-3).reverse().join('')));

async function launch(profile) {
  const flags = [
    '--headless',
    '--no-sandbox',
    '--remote-debugging-port=0',
    '--disable-background-networking',
    '--no-first-run',
  ];
  const process = spawn(
    LAUNCH.executablePath,
    [...flags, `--user-data-dir=${profile}`, 'about:blank'],
    { detached: true },
  );
  let output = '';
  while (!/ws:\/\/\S+\s/.test(output)) output += (await once(process.stderr, 'data')).join('');
  const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(output)[0]);
  return { process, page: await browser.contexts()[0].newPage() };
}

test('killing the browser mid-play, ten times, loses no change that was shown', async ({
  server,
}, info) => {
  test.slow();
  let address = server.url;
  let shown = 1;
  for (let life = 0; life <= 10; life++) {
    const { process: browser, page } = await launch(info.outputPath('profile'));
    try {
      const player = new Player(page);
      await page.goto(address);
      if (life === 0) await player.tap('Try Daggerheart');
      await player.button('Gain a handful').waitFor();
      expect(await handfuls(page)).toBeGreaterThanOrEqual(shown);
      address = page.url();
      const before = await handfuls(page);
      // It is still tapping when it is killed.
      await player
        .button('Gain a handful')
        .evaluate((button) => setInterval(() => button.click(), 60));
      await expect.poll(() => handfuls(page), { intervals: [10] }).toBeGreaterThan(before);
      shown = await handfuls(page);
    } finally {
      process.kill(-browser.pid, 'SIGKILL');
      await once(browser, 'exit');
    }
  }
  expect(shown).toBeGreaterThan(11);
});

test('two tabs that make 200 changes each lose none', async ({ player, page, context }) => {
  test.slow();
  await player.tap('Try Daggerheart');
  await player.section('Gear');
  const second = new Player(await context.newPage());
  await second.page.goto(page.url());
  await second.section('Gear');
  const gain = (each) =>
    each.button('Gain Torch').evaluate(async (button) => {
      for (let tap = 0; tap < 200; tap++) {
        button.click();
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    });
  await Promise.all([gain(player), gain(second)]);
  for (const each of [player, second])
    await expect(each.page.getByRole('region', { name: 'Inventory' })).toContainText('401', {
      timeout: 120_000,
    });
});

test('a full disk says so, shows nothing as saved, and a retry stores it once', async ({
  page,
  context,
  server,
}) => {
  const devtools = await context.newCDPSession(page);
  const limit = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(server.url).origin,
      quotaSize,
    });
  await limit(1);
  await page.goto(server.url);
  const player = new Player(page);
  await player.tap('Try Daggerheart');
  await expect(player.alert).toContainText('out of storage');
  await expect(page.getByRole('link', { name: /Mira/ })).toBeHidden();

  await limit(undefined);
  await player.tap('Try again');
  await player.expectMeter('HP', 0);
  expect(
    (await dumpDatabase(page)).sheets.filter(({ sheet }) => sheet.kind === 'table'),
  ).toHaveLength(1);
});

test('a dead connection is reopened, and if it stays dead the change waits for a retry or a reload', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (names, mode, ...rest) {
      if (mode === 'readwrite' && window.failures-- > 0)
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.call(this, names, mode, ...rest);
    };
  });
  await page.reload();
  await player.tap('Try Daggerheart', 'Mark HP');
  await player.expectMeter('HP', 1);
  await page.evaluate(() => (window.failures = 1));
  await player.tap('Mark HP');
  await player.expectMeter('HP', 2);

  await page.evaluate(() => (window.failures = Infinity));
  await player.tap('Mark HP');
  await expect(player.alert).toContainText('connection to storage has died');
  await player.expectMeter('HP', 2);
  await page.evaluate(() => (window.failures = 0));
  await player.tap('Try again');
  await player.expectMeter('HP', 3);

  await page.evaluate(() => (window.failures = Infinity));
  await player.tap('Take damage');
  await player.fill({ Damage: '4+5' });
  await player.tap('Apply damage', 'Reload');
  await player.expectMeter('HP', 3);
  await player.tap('Save it now');
  await player.expectMeter('HP', 5);
  await expect(player.button('Save it now')).toBeHidden();
});

/** `dead` is 'old' for the connections that are open now, and 'all' for new ones too. */
async function withMortalConnections(page) {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    const old = new Set();
    IDBDatabase.prototype.transaction = function (...given) {
      if (!window.dead) old.add(this);
      else if (window.dead === 'all' || old.has(this))
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, given);
    };
  });
  await page.reload();
  return (which) => page.evaluate((dead) => (window.dead = dead), which);
}

test('a screen that only reads reopens a dead connection too, or says why it is empty', async ({
  player,
  page,
}) => {
  const kill = await withMortalConnections(page);
  await player.tap('Try Daggerheart', 'Mark HP');
  await player.expectMeter('HP', 1);
  await kill('old');
  await player.tap(/^Agility/, 'Roll dice');
  await expect(player.result).toBeVisible();

  await kill('all');
  await player.go('History');
  await expect(player.alert).toContainText('connection to storage has died');
  await player.tap('Reload');
  await expect(player.button('Undo Marked 1 HP')).toBeVisible();
});

test('a roll that is saved after a reload shows its result, and is not left ready to pay again', async ({
  player,
  page,
}) => {
  const kill = await withMortalConnections(page);
  await player.tap('Try Daggerheart', /^Agility/, /^Ferry guard/);
  await kill('all');
  await player.tap(/^Roll dice/, 'Reload', 'Save it now');
  await expect(player.result).toContainText('Ferry guard');
  await expect(player.button(/^Ferry guard/)).toHaveAttribute('aria-pressed', 'false');
});

test('the status line drops a redo that another tab has undone', async ({ player, context }) => {
  await player.tap('Try Daggerheart', 'Mark HP', 'Undo Marked 1 HP', 'Redo Marked 1 HP');
  const second = new Player(await context.newPage());
  await second.page.goto(player.page.url());
  await second.tap('Undo Marked 1 HP');
  await player.expectMeter('HP', 0);
  await expect(player.status).not.toContainText('Marked 1 HP');
});

test('with no IndexedDB, it says so', async ({ page, server }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(server.url);
  await expect(page.getByRole('alert')).toContainText('blocking storage');
});

test('damage is reported, backed up and repaired', async ({ player, page }) => {
  await player.tap('Try Daggerheart', 'Mark HP', 'Mark Stress');
  await player.expectMeter('Stress', 1);
  const { sheets, journal, history } = await dumpDatabase(page);
  const rowOf = (name) => sheets.find(({ sheet }) => sheet.fields.name === name);
  const [mira, oswin] = [rowOf('Mira Thorne'), rowOf('Oswin Vale')];
  const marked = journal.find(({ entry }) => entry.event.title === 'Marked 1 HP');
  await overwrite(page, 'sheets', {
    ...mira,
    sheet: { ...mira.sheet, fields: { ...mira.sheet.fields, traits: 'smudge' } },
  });
  await overwrite(page, 'sheets', { ...oswin, sheet: { game: 'daggerheart' } });
  await overwrite(page, 'journal', { ...marked, entry: { ...marked.entry, effects: 'smudge' } });

  await page.reload();
  await expect(player.alert).toContainText('cannot be read, and is shown as blank: traits');
  await player.go('Home');
  await expect(player.alert).toContainText('1 stored sheet is damaged');

  const newest = history.find(({ thread }) => thread.title === 'Marked 1 Stress');
  await overwrite(page, 'history', { ...newest, thread: { id: newest.thread.id } });
  await page.getByRole('link', { name: /Mira/ }).click();
  await expect(page.getByRole('heading', { name: 'This screen failed' })).toBeVisible();
  expect(await player.download('Back up everything')).toContain('"effects":"smudge"');
  await player.tap('Check and repair');
  await expect(page.getByText('1 cannot be read')).toBeVisible();
  await player.tap('Restart Tableside');
  await page.getByRole('link', { name: /Oswin/ }).click();
  await player.switchTo('Mira');
  await expect(player.button('Agility +2')).toBeVisible();
  await player.expectMeter('Stress', 1);
});
