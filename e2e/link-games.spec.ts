import { expect, LAUNCH } from './fixtures';
import { LINK_FLAGS, linkTest as test } from './linking';

test.use({ launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

test('an opposed roll is answered on the rival’s phone', async ({ table }) => {
  await table.open('Obscured');
  const [noor, rival] = [await table.seat('Noor'), await table.seat('Dell')];
  await noor.go('Roll');
  await noor.pick('Opposed');
  await noor.roll(9, 10);
  await noor.tap(/^Ask Dell/);
  await rival.tap('Set up the roll');
  await rival.roll(1, 2);
  await expect(noor.result).toContainText('Wins');
});

test('an ally lends miss-fortune from their own phone, and a taken seat is not offered', async ({
  table,
}) => {
  await table.open('Witchgates');
  const [tamsin, corvin] = [await table.seat('Tamsin'), await table.seat('Corvin')];
  await corvin.tap('Gain Insight miss-fortune');
  await tamsin.tap(/^Insight/, /^Ask Corvin/);
  const poolOf = async () =>
    parseInt(await tamsin.button('Roll dice').getAttribute('aria-description'));
  const before = await poolOf();
  await corvin.tap('Lend a miss-fortune');
  await expect.poll(poolOf).toBe(before + 1);

  const third = await table.device();
  await table.pair(third);
  await expect(third.button(/^Play as/)).toHaveText([/Ysolde/]);
});

test('a portrait chosen on a phone reaches the GM’s tablet and a linked display', async ({
  table,
}) => {
  const gm = await table.open('Daggerheart');
  const mira = await table.seat('Mira');
  await mira.tap(/^Manage/);
  await mira.field('Choose a portrait').setInputFiles('public/icon-512.png');

  const portraitOn = ({ page }) => page.getByRole('main').locator('img');
  await expect(portraitOn(gm)).toHaveJSProperty('naturalWidth', 320);

  const display = await table.device();
  await table.pair(display);
  await display.tap(/^Be the table’s display/);
  await display.page.waitForURL(/display/);
  await expect(portraitOn(display)).toHaveJSProperty('naturalWidth', 320);
});
