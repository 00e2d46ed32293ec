import { expect, LAUNCH } from './fixtures';
import { LINK_FLAGS, promptsOf, linkTest as test } from './linking';

test.use({ launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

async function digital(...players) {
  for (const player of players) {
    const from = player.page.url().split('/').at(-1);
    await player.go('Settings');
    await player.pick('The app rolls');
    await player.go(from === 'sheet' ? 'Sheet' : 'Encounter');
  }
}

for (const [game, name, answer, amount] of [
  ['Witchgates', 'Tamsin', 'Apply harm', {}],
  ['The Lens', 'Odrun', 'Apply damage', { Damage: '5' }],
  ['Obscured', 'Noor', 'Apply damage', { Damage: '5' }],
  ['d20 Advanced', 'Kestrel', 'Resist it', { 'Total rolled': '19' }],
]) {
  test(`${game}: a called roll and sent harm cross devices`, async ({ table }) => {
    const gm = await table.open(game);
    const player = await table.seat(name);
    await digital(gm, player);
    await gm.tap(/^Call for a roll/);
    await gm.button(new RegExp(name), gm.page.getByRole('dialog')).click();
    await gm.tap('Call for the roll');
    await player.tap('Set up the roll', 'Roll dice');
    await expect(
      gm.page
        .getByRole('main')
        .getByRole('img', { name: /d\d+: \d/ })
        .first(),
    ).toBeVisible();

    await gm.tap(/^Call for a roll/);
    await gm.pick('Send damage');
    await gm.button(new RegExp(name), gm.page.getByRole('dialog')).click();
    await gm.fill(amount);
    await gm.tap('Send it');
    await player.tap('Take it', answer);
    await expect(promptsOf(player)).toBeEmpty();
    await player.go('Encounter');
    await player.expectUsable();
  });
}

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

test('combat starts and ends everywhere, and a Fiat’s die reaches the phone', async ({ table }) => {
  const gm = await table.open('d20 Advanced');
  const kestrel = await table.seat('Kestrel');
  await digital(gm);
  await gm.tap('Start combat');
  await expect(promptsOf(kestrel)).toContainText('Combat began');
  await kestrel.expectMeter('Combat Dice', 1);

  await gm.tap(/^Attack, Captain/, 'Real dice');
  await gm.roll(1);
  await gm.tap('GM Fiat', /^Reroll/);
  await gm.typeDice(2);
  await kestrel.expectMeter('Combat Dice', 2);
  await expect(promptsOf(kestrel)).toContainText('+1 Combat Dice');
  await gm.tap('End combat');
  await kestrel.expectMeter('Combat Dice', 0);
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
