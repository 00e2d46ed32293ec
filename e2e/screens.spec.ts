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

for (const [game, rollButton] of Object.entries(GAMES)) {
  for (const [device, [viewport, colorScheme, textSize = 16]] of Object.entries(DEVICES)) {
    test(`${game} is usable on ${device}`, async ({ player, page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await (
        await page.context().newCDPSession(page)
      ).send('Page.setFontSizes', { fontSizes: { standard: textSize } });
      await player.expectUsable();
      await player.tap(`Try ${game}`);
      await expect(player.button(rollButton)).toBeVisible();
      await player.expectUsable();
      await player.tap(rollButton, 'Roll dice');
      await expect(player.result).toBeVisible();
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

  test(`${game} prints its sheet, and no controls`, async ({ player, page }) => {
    await player.tap(`Try ${game}`);
    await player.button(rollButton).waitFor();
    await page.emulateMedia({ media: 'print' });
    await expect(player.button(rollButton)).toBeVisible();
    await expect(
      page
        .getByRole('navigation')
        .or(page.getByRole('textbox'))
        .or(player.button(/^(Mark|Gain|Undo)/)),
    ).toHaveCount(0);
  });
}
