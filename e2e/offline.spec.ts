import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.js';
import { expect, Player, test } from './fixtures';

test('after a first visit, it plays and relaunches with the server stopped', async ({
  player,
  page,
  server,
}) => {
  await expect(fetch(server.url)).rejects.toThrow();
  await player.tap('Try Daggerheart', 'Mark HP');
  await player.expectMeter('HP', 1);
  await page.goto(server.url);
  await player.expectMeter('HP', 1);
  await page.goto(`${server.url}settings`);
  await expect(page.getByRole('heading', { name: 'Credits' })).toBeVisible();
});

test('it can be installed', async ({ server }, testInfo) => {
  // Chromium answers this only in the full browser, and for a profile on disk.
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    executablePath: findChromium(),
  });
  const page = await context.newPage();
  await page.goto(server.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
  const session = await context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { icons } = JSON.parse((await session.send('Page.getAppManifest')).data);
  const maskable = icons.find(({ purpose }) => purpose === 'maskable').src;
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const icon of [maskable, apple]) {
    expect((await fetch(new URL(icon, server.url))).headers.get('content-type')).toBe('image/png');
  }
  await context.close();
});

test('two tabs cannot spend the same Hope', async ({ player, page, context }) => {
  await player.tap('Try Daggerheart', 'Spend Hope', 'Spend Hope');
  await player.expectMeter('Hope', 1);
  const other = new Player(await context.newPage());
  await other.page.goto(page.url());
  await other.expectMeter('Hope', 1);

  await Promise.all(
    [player, other].map((each) => each.button('Spend Hope').dispatchEvent('click')),
  );
  await expect.poll(async () => (await player.alert.count()) + (await other.alert.count())).toBe(1);
  await player.expectMeter('Hope', 0);
  await other.expectMeter('Hope', 0);
  await other.go('History');
  await expect(other.page.getByRole('listitem').filter({ hasText: 'Spent 1 Hope' })).toHaveCount(3);
});

test('a draft in one tab outlives a draft in another', async ({ player, page, context }) => {
  await player.tap('Try Daggerheart');
  await player.section('Story');
  const other = new Player(await context.newPage());
  await other.page.goto(page.url());
  await other.section('Story');

  await player.fill({ 'Private to this device': 'The bell lies' });
  await expect(other.field('Private to this device')).toHaveValue('The bell lies');
  await other.section('Play');
  await other.tap(/^Agility/);
  await page.reload();
  await player.section('Story');
  await expect(player.field('Private to this device')).toHaveValue('The bell lies');
});

test('a reload keeps a roll at each of its stages', async ({ player, page }) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.switchTo('Sable');
  await player.tap('Agility +2', /^Marsh tracker/, 'Roll dice', '2');

  await page.reload();
  await expect(player.button(/^Marsh tracker/)).toHaveAttribute('aria-pressed', 'true');
  await expect(player.status).not.toContainText('Agility roll');
  await player.roll(2, 8);
  await expect(player.result).toContainText('14 with Fear');

  await page.reload();
  await player.tap(/^Feline Instincts/);
  await player.typeDice(10);
  await expect(player.result).toContainText('22 with Hope');

  await page.reload();
  await player.go('Sheet');
  await player.expectMeter('Hope', 2);
  await player.go('Encounter');
  await player.expectMeter('Fear', 4);
});

test('a full disk is reported, and nothing is shown as saved', async ({ page, server }) => {
  const player = new Player(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(server.url).origin,
    quotaSize: 1,
  });
  await page.goto(server.url);
  await player.button('Try Daggerheart').or(player.alert).click();
  await expect(player.alert).toContainText('out of storage');
  await expect(page.getByText('Mira Thorne')).toBeHidden();
});
