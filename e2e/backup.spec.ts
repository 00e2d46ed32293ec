import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { dumpDatabase, whatIsStored } from './database';
import { playAllGames } from './five-games';
import { expect, test } from './fixtures';

test('a backup of five games makes a new profile equal, however the file was kept', async ({
  player,
  page,
  newPlayer,
}) => {
  await playAllGames(player);
  await expect(page.getByText('not backed up yet')).toBeVisible();
  const backup = await player.download('Back up everything');
  await expect(page.getByText('not backed up yet')).toBeHidden();

  const other = await newPlayer();
  await other.go('Settings');
  const reindented = JSON.stringify(JSON.parse(backup), null, 4).replaceAll('\n', '\r\n');
  await other.importFiles({ 'backup.txt': Buffer.from(`\uFEFF${reindented}`, 'utf16le') });
  await expect(other.report).toContainText(/Added \d+ characters, 5 tables/);
  expect(await whatIsStored(other.page)).toEqual(await whatIsStored(page));

  await other.page.getByText('From pasted text').click();
  await other.fill({ 'A backup, a pack or stat blocks, as text': backup });
  await other.tap('Import this text');
  await expect(other.report).toContainText('nothing new');
  await other.importFiles({ 'backup.json': backup }, 'Import as a copy');
  await expect(other.report).toContainText('5 tables');
  await other.go('Home');
  await expect(other.page.getByRole('link', { name: /Mira Thorne/ })).toHaveCount(2);
});

test('one character moves to another phone, and rolls export as text', async ({
  player,
  newPlayer,
}) => {
  await player.tap('Try Daggerheart', /^Manage/, /^Edit/);
  await player.fill({ Name: '=Mira' });
  await player.tap('Save character', 'Mark HP', /^Agility/, 'Roll dice', /^Manage/);
  const file = await player.download(/^Export/);
  await player.go('Settings');
  expect(await player.download('Export rolls as CSV')).toContain(",'=Mira,Agility roll,");

  const other = await newPlayer();
  await other.go('Settings');
  await other.importFiles({ 'mira.json': file });
  await expect(other.report).toContainText('Added 1 character');
  await other.go('Home');
  await other.page.getByRole('link', { name: /=Mira/ }).click();
  await other.expectMeter('HP', 1);
  await other.go('History');
  await expect(other.page.getByText('Agility roll').first()).toBeVisible();
});

test('a bad file names its cause and changes nothing', async ({ player, page }, info) => {
  await player.tap('Try Daggerheart');
  await player.go('Settings');
  const backup = await player.download('Back up everything');
  const before = await whatIsStored(page);
  const sparse = (megabytes) => {
    const path = info.outputPath(`${megabytes}.json`);
    const file = openSync(path, 'w');
    writeSync(file, '[');
    ftruncateSync(file, megabytes * 1024 * 1024);
    closeSync(file);
    return path;
  };

  for (const [text, cause] of [
    [backup.slice(0, 5000), 'cut off'],
    ['', 'empty'],
    ['{"characters":[],"__proto__":{"polluted":1}}', 'not a Tableside backup'],
    [backup.replace('"format":1', '"format":2'), 'newer Tableside'],
    ['{"a":'.repeat(100_000), 'nested'],
  ]) {
    await player.importFiles({ 'bad.json': text });
    await expect(player.alert).toContainText(cause);
  }
  for (const limit of [20, 200]) {
    await page.getByLabel('Import a file').setInputFiles(sparse(limit + 1));
    await expect(player.alert).toContainText(`over ${limit} MB`);
  }
  expect(await whatIsStored(page)).toEqual(before);
  expect(await page.evaluate(() => ({}).polluted)).toBeUndefined();
});

test('emptying the bin erases, and a backup does not revive unasked', async ({ player, page }) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.tap(/^Agility/);
  await player.roll(2, 9);
  await player.go('Settings');
  const backup = await player.download('Back up everything');
  await player.go('Sheet');
  await player.tap(/^Manage/, /^Delete/);
  await page.getByText('Bin (1)').click();
  await player.tap('Empty the bin', 'Erase for good');
  await expect(page.getByText('Bin (1)')).toBeHidden();

  await player.go('Settings');
  await player.importFiles({ 'backup.json': backup });
  await expect(player.report).toContainText('that you erased');
  expect(JSON.stringify(await dumpDatabase(page))).not.toContain('Mira');
  await player.go('Home');
  await page.getByRole('link', { name: /Sunken Belfry/ }).click();
  await player.expectMeter('Fear', 5);
});

test.describe('on an iPhone', () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1',
  });

  test('installing is explained first, a backup counts once it is shared, and long work keeps the screen on', async ({
    player,
    page,
  }) => {
    await expect(page.getByText('Add to Home Screen')).toBeInViewport();
    await page.evaluate(() => {
      window.calls = [];
      navigator.canShare = () => true;
      // The export outlasts the tap, then the user backs out once.
      const refusals = ['NotAllowedError', 'AbortError'];
      navigator.share = async ({ files }) => {
        if (refusals.length > 0) throw new DOMException('', refusals.shift());
        window.calls.push(files[0].name);
      };
      navigator.wakeLock.request = async () => {
        window.calls.push('awake');
        window.progress = document.querySelector('progress').labels[0].textContent;
        return { release: () => window.calls.push('released') };
      };
    });
    await player.go('Settings');
    await expect(page.getByText(/Persistent storage is (not )?granted/)).toBeVisible();
    await player.tap('Back up everything');
    await expect.poll(() => page.evaluate(() => window.progress)).toContain('Backing up');
    await player.tap('Save or share');
    await player.expectUsable();
    await expect(page.getByText('No backup has been made here')).toBeVisible();
    await player.tap('Save or share');
    await expect(page.getByText('Last backup')).toBeVisible();
    await expect(player.button('Save or share')).toBeHidden();
    await expect
      .poll(() => page.evaluate(() => window.calls.toSorted()))
      .toEqual(['awake', 'released', expect.stringMatching(/^tableside-backup-.*json$/)]);
  });
});

test('the browser’s offer to install becomes a button', async ({ player, page }) => {
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), {
        prompt: async () => (window.isPrompted = true),
      }),
    ),
  );
  await player.tap('Install Tableside');
  expect(await page.evaluate(() => window.isPrompted)).toBe(true);
});
