import { expect, TABLET, test } from './fixtures';

/** Each game, with a button on its sample sheet that sets up a roll. */
const GAMES = {
  Daggerheart: /^Agility/,
  Witchgates: /^Insight/,
  'The Lens': /^Athlete/,
  Obscured: /^Strength/,
  'd20 Advanced': /^Strength/,
};

const DEVICES = {
  'a phone in the dark': [{ width: 390, height: 844 }, 'dark'],
  'a tablet in daylight': [TABLET, 'light'],
  'the smallest phone': [{ width: 320, height: 568 }, 'light'],
  'an upright tablet with text at 200%': [{ width: 820, height: 1180 }, 'dark', 32],
  'a phone with text at 200%': [{ width: 390, height: 844 }, 'light', 32],
};

const TWO_SCREENS = 1688;

/** The words on buttons that start on one line and end on another. */
const brokenWords = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (!text.parentElement.closest('button') || text.parentElement.offsetWidth <= 1) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });

const isCutShort = (control) =>
  control.evaluate((element) =>
    [...element.querySelectorAll('span')].some(
      (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 4,
    ),
  );

for (const [game, rollButton] of Object.entries(GAMES)) {
  for (const [device, [viewport, colorScheme, textSize = 16]] of Object.entries(DEVICES)) {
    test(`${game} is usable on ${device}`, async ({ player, page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await (
        await page.context().newCDPSession(page)
      ).send('Page.setFontSizes', { fontSizes: { standard: textSize } });
      // The first screen is the same for every game.
      if (game === 'Daggerheart') await player.expectUsable();
      await player.tap(`Try ${game}`);
      await expect(player.button(rollButton)).toBeVisible();
      await player.expectUsable();
      expect(await brokenWords(page)).toEqual([]);
      await player.tap(rollButton, 'Roll dice');
      await expect(player.result).toBeVisible();
      expect(await isCutShort(player.button(/^Undo/))).toBe(false);
      await player.expectUsable();
      for (const tab of ['Encounter', 'History', 'Settings']) {
        await player.go(tab);
        await player.expectUsable();
      }
      await player.go('History');
      await player.pick('Charts');
      await page.getByRole('figure').first().waitFor();
      await player.expectUsable();
      await player.go('Sheet');
      await player.tap(/^Manage/, 'Edit');
      await expect(player.button('Save character')).toBeVisible();
      await player.expectUsable();
    });
  }

  test(`${game} has short sections, and prints them all with no controls`, async ({
    player,
    page,
  }) => {
    await player.tap(`Try ${game}`);
    await expect(player.button(rollButton)).toBeInViewport({ ratio: 1 });
    const notes = page.getByRole('heading', { name: 'Notes' });
    await expect(notes).toBeHidden();
    for (const tab of (await page.getByRole('tab').all()).reverse()) {
      await tab.click();
      await player.expectUsable();
      expect(await page.getByRole('main').evaluate((main) => main.scrollHeight)).toBeLessThan(
        TWO_SCREENS,
      );
    }

    await page.emulateMedia({ media: 'print' });
    await expect(player.button(rollButton)).toBeVisible();
    await expect(notes).toBeVisible();
    await expect(
      page
        .getByRole('navigation')
        .or(page.getByRole('textbox'))
        .or(player.button(/^(Mark|Gain|Undo)/)),
    ).toHaveCount(0);
  });
}

test('a critical bursts once, and holds still for someone who has asked for no motion', async ({
  player,
  page,
}) => {
  const burst = () =>
    player.result
      .locator('.critical')
      .evaluate((result) => getComputedStyle(result, '::before').animationName);
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.tap(/^Agility/);
  await player.roll(7, 7);
  expect(await burst()).toBe('none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await burst()).toBe('burst');
  await page.waitForFunction(() => document.getAnimations().length === 0);
});
