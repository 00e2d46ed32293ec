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
};

for (const [game, rollButton] of Object.entries(GAMES)) {
  for (const [device, [viewport, colorScheme]] of Object.entries(DEVICES)) {
    test(`${game} is usable on ${device}`, async ({ player, page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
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
      await player.go('Sheet');
      await player.tap(/^Manage/, 'Edit');
      await expect(player.button('Save character')).toBeVisible();
      await player.expectUsable();
    });
  }
}
