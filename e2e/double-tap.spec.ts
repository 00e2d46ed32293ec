import { dumpDatabase } from './database';
import { expect, test } from './fixtures';

test.use({ hasTouch: true });

/** Two touches on one spot, whatever is there by the second. Resolves once the screen takes taps again. */
async function doubleTap({ page }, button, gap, drift = 0) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  // Near its right end, which is where Undo appears under Save character.
  const [across, down] = [x + width - 20, y + height / 2];
  await page.touchscreen.tap(across - drift, down);
  await page.waitForTimeout(gap);
  await page.touchscreen.tap(across, down);
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
}

const actionsStored = async ({ page }) =>
  new Set((await dumpDatabase(page)).journal.map(({ entry }) => entry.action)).size;

async function expectOnce(player, name, gap) {
  const before = await actionsStored(player);
  await doubleTap(player, player.button(name), gap);
  await player.go('History');
  expect(await actionsStored(player), String(name)).toBe(before + 1);
  await player.go('Encounter');
}

for (const gap of [40, 220]) {
  test(`two taps ${gap} ms apart do a thing once, and a stepper counts both`, async ({
    player,
  }) => {
    await player.tap('Try Obscured');
    await player.go('Encounter');
    for (const name of [
      'Start combat',
      'First turn',
      'Next turn',
      /^Undo/,
      'End combat',
      'New session',
    ])
      await expectOnce(player, name, gap);

    await player.go('Home');
    await player.tap('Try Daggerheart');
    await player.go('Encounter');
    await doubleTap(player, player.button('Gain Fear'), gap);
    await player.expectMeter('Fear', 6);
  });

  test(`the second of two taps ${gap} ms apart does not land on what appears under it`, async ({
    player,
  }) => {
    const { page } = player;
    await player.tap('Try The Lens');
    await page.waitForURL(/sheet$/);
    await page.evaluate(() =>
      history.pushState(null, '', location.pathname.replace(/sheet$/, 'edit')),
    );
    await player.fill({ Name: 'Renamed' });
    await doubleTap(player, player.button('Save character'), gap, 40);
    await expect(player.status).toHaveText('Edited Renamed');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Renamed');
  });
}

test('a key pressed twice does a thing once', async ({ player }) => {
  await player.tap('Try The Lens');
  await player.go('Encounter');
  await player.tap('Start skirmish');
  await player.button('Next round').click({ trial: true });
  await player.button('Next round').evaluate((button) => [button.click(), button.click()]);
  await player.go('History');
  await player.go('Encounter');
  await expect(player.page.getByText('Round 2').first()).toBeVisible();
  await expect(player.page.getByText('Round 3')).toBeHidden();
});

test('a stepper that removes its row does not go on to the next row', async ({ player }) => {
  await player.tap('Try Daggerheart');
  await player.section('Gear');
  await doubleTap(player, player.button('Drop Rope'), 120);
  await player.go('History');
  await expect(player.button(/^Undo Dropped/, player.page.getByRole('main'))).toHaveCount(1);
});

test('a tap as the result appears does not bring back what the roll spent', async ({
  player,
  page,
}) => {
  await player.tap('Try Daggerheart', /^Agility/, /^Ferry guard/);
  await player.button('Advantage').evaluate((advantage) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[aria-label="Result"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => advantage.click());
    }).observe(document.body, { childList: true, subtree: true });
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  await player.tap('Roll dice');
  await expect(player.button('Advantage')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.button(/^Ferry guard/)).toHaveAttribute('aria-pressed', 'false');
});
