import { expect, TABLET, test } from './fixtures';

test('Back closes a dialog, and only then leaves the screen', async ({ player, page }) => {
  await player.tap('Try Daggerheart', 'Take damage');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.tap('Rest', 'Close');
  await page.goBack();
  await expect(player.button('Try Daggerheart')).toBeVisible();
});

test('a roll can be made by keyboard alone, and is announced', async ({ player, page }) => {
  async function press(name) {
    const control = player.button(name);
    await control.waitFor();
    for (
      let tabs = 0;
      tabs < 80 && !(await control.evaluate((each) => each === document.activeElement));
      tabs++
    )
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  for (const name of ['Try Daggerheart', 'Agility +2', 'Advantage', 'Roll dice']) await press(name);
  await expect(player.status).toContainText(/Agility roll: \d+.*Advantage/);
  await press(/^Undo/);
  await expect(player.status).toContainText('Undone');
});

test('the focus follows play, and comes back from a dialog', async ({ player, page }) => {
  await player.tap('Try Daggerheart');
  await player.button('Take damage').press('Enter');
  await page.getByRole('dialog').press('Escape');
  await expect(player.button('Take damage')).toBeFocused();
  await player.button(/^Longsword/).press('Enter');
  await expect(player.button('Roll dice')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.result).toBeFocused();
});

test('with the keyboard up, the field in use stays clear of the roll bar', async ({
  player,
  page,
}) => {
  await player.tap('Try Daggerheart', /^Agility/);
  const field = player.field('Difficulty');
  await field.click();
  await page.setViewportSize({ width: 390, height: 450 });
  const isUncovered = (input) => {
    const { x, bottom } = input.getBoundingClientRect();
    return document.elementFromPoint(x + 20, bottom - 2) === input;
  };
  await expect.poll(() => field.evaluate(isUncovered)).toBe(true);
});

test('a dialog stays above a keyboard that covers the page, as on iOS', async ({
  player,
  page,
}) => {
  // It also stays open while the screen changes from a phone's layout to a tablet's.
  await player.tap('Try Daggerheart', 'Take damage');
  for (const [viewport, offsetTop, height] of [
    [{ width: 390, height: 844 }, 0, 480],
    [{ width: 390, height: 844 }, 200, 260],
    [TABLET, 0, 400],
  ]) {
    await page.setViewportSize(viewport);
    await page.evaluate(
      (seen) => {
        for (const [name, value] of Object.entries(seen))
          Object.defineProperty(window.visualViewport, name, { value, configurable: true });
        window.visualViewport.dispatchEvent(new Event('resize'));
      },
      { offsetTop, height },
    );
    const button = player.button('Apply damage');
    await button.scrollIntoViewIfNeeded();
    for (const part of [page.getByRole('dialog'), button]) {
      const box = await part.boundingBox();
      expect(box.y).toBeGreaterThanOrEqual(offsetTop);
      expect(box.y + box.height).toBeLessThanOrEqual(offsetTop + height);
    }
  }
});

test('Back steps through guided creation', async ({ player, page }) => {
  await player.go('New character for Daggerheart');
  await player.tap(/^Next/, /^Next/);
  await player.button('Next: Cards').waitFor();
  await page.goBack();
  await expect(player.button('Next: Traits and gear')).toBeVisible();
});

test('the screen stays awake in play unless switched off, and idles with no timer or animation', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { locks: 0, ticks: 0 });
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const start = window[name];
      window[name] = (callback, ...rest) => start(() => ++window.ticks && callback(), ...rest);
    }
  });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await player.tap('Try Daggerheart', /^Agility/, 'Roll dice');
  await page.waitForTimeout(1500);
  const ticks = await page.evaluate(() => window.ticks);
  await page.waitForTimeout(2500);
  expect(
    await page.evaluate(() => [window.ticks, document.getAnimations().length, window.locks]),
  ).toEqual([ticks, 0, 1]);

  await player.go('Settings');
  await player.tap('Keep the screen awake in play');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test('a portrait is downscaled, and travels in a backup', async ({ player, page, newPlayer }) => {
  await player.tap('Try Daggerheart', /^Manage/);
  const choose = (files) => page.getByLabel('Choose a portrait').setInputFiles(files);
  await choose('package.json');
  await expect(player.alert).toContainText('not a picture');
  await choose('public/icon-512.png');
  await expect(page.locator('header img').first()).toHaveJSProperty('naturalWidth', 320);

  await player.go('Settings');
  const other = await newPlayer();
  await other.go('Settings');
  await other.importFiles({ 'backup.json': await player.download('Back up everything') });
  await expect(other.report).toContainText('Added');
  await other.go('Home');
  await expect(other.page.getByRole('link', { name: /Mira/ }).locator('img')).toBeVisible();
});

test('History charts the dice, Hope and Fear', async ({ player, page }) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.tap(/^Presence/);
  await player.roll(2, 9);
  await expect(player.status).toContainText('+1 Fear');
  await player.roll(9, 3);
  await player.go('History');
  await player.pick('Charts');
  await expect(page.getByRole('img', { name: /2: 1 time, 3: 1 time.*9: 2 times/ })).toBeVisible();
  await expect(page.getByRole('figure', { name: /^Fear/ })).toContainText('From 4 to 5');
  await expect(page.getByRole('figure', { name: /^Hope, Mira/ })).toContainText('From 3 to 4');
});

test('the page runs no inline script', async ({ page, server }) => {
  await page.goto(server.url);
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }),
    ),
  );
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});

test('a short rest takes 2 taps', async ({ player }) => {
  await player.tap('Try Daggerheart', 'Rest', 'Take a short rest');
  await expect(player.status).toContainText('Short rest');
});
