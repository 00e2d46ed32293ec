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
