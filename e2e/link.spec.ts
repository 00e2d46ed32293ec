import { dumpDatabase } from './database';
import { expect, LAUNCH } from './fixtures';
import { LINK_FLAGS, promptsOf, linkTest as test } from './linking';

test.use({ launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

function withWrongKey(code) {
  const [prefix, body] = code.split(':');
  const data = { ...JSON.parse(Buffer.from(body, 'base64url').toString()), key: 'A'.repeat(43) };
  return `${prefix}:${Buffer.from(JSON.stringify(data)).toString('base64url')}`;
}

for (const way of ['relay', 'direct']) {
  test.describe(way, () => {
    test.use({ way });

    test('a GM and two players play together, and secrets stay where they are', async ({
      table,
    }) => {
      const gm = await table.open('Daggerheart');
      await gm.fill({ 'Private to this device': 'The ferryman did it' });
      await gm.tap('Save notes');
      const [mira, oswin] = [await table.seat('Mira'), await table.seat('Oswin')];
      await mira.section('Story');
      await mira.fill({ 'Private to this device': 'I owe the ferryman' });
      await mira.tap('Save notes');
      await mira.section('Play');
      await mira.tap(/^Agility/);
      await mira.roll(2, 9);
      await gm.expectMeter('Fear', 5);

      await mira.go('Sheet');
      await mira.tap(/^Tag Team/, 'Team up with Oswin Vale');
      await oswin.go('Join in');
      for (const each of [mira, oswin])
        await each.page.getByRole('heading', { name: /^Tag Team: .* rolls$/ }).waitFor();
      await Promise.all([mira.roll(3, 8), oswin.roll(4, 11)]);
      await mira.tap(/^Use Oswin/);
      await gm.expectMeter('Fear', 7);

      await gm.page
        .getByRole('navigation', { name: 'Party' })
        .getByRole('link', { name: 'Brannoch Ode' })
        .click();
      await gm.tap(/^Group roll/, 'Sable Quickpaw', 'Start group roll');
      for (const each of [mira, oswin])
        await each.page.getByRole('heading', { name: /supports$/ }).waitFor();
      await Promise.all([mira, oswin].map((each) => each.fill({ Difficulty: '5' })));
      await Promise.all([mira, oswin].map((each) => each.roll(6, 7)));
      await expect(
        gm.page.getByRole('heading', { name: 'Brannoch Ode leads, with +2' }),
      ).toBeVisible();
      await gm.roll(9, 2);
      await expect(gm.result).toContainText('2 Group');

      const stored = async ({ page }) => JSON.stringify(await dumpDatabase(page));
      expect(await stored(mira)).not.toMatch(/Iron clapper|Eel spear|did it/);
      expect((await stored(gm)) + (await stored(oswin))).not.toContain('I owe');
    });

    test('a player drops out, plays on and returns, and a wrong key gets nothing', async ({
      table,
    }) => {
      const gm = await table.open('Daggerheart');
      const mira = await table.seat('Mira');
      await expect(gm.page.getByRole('region', { name: 'Party' })).toBeVisible();
      await (way === 'relay' ? table.relay.kill() : undefined);
      await mira.page.reload();

      for (let roll = 0; roll < 2; roll++) {
        await mira.go('Sheet');
        await mira.tap(/^Agility/);
        await mira.roll(2, 9);
      }
      const told = mira.button('I told the GM: +1 Fear');
      await expect(told).toHaveCount(2);
      await mira.expectUsable();
      await told.first().click();
      await expect(told).toHaveCount(1);
      await gm.tap('Gain Fear');

      await (way === 'relay' ? table.relay.start() : table.rejoin(mira));
      await gm.expectMeter('Fear', 6);
      await expect(promptsOf(mira)).not.toContainText('Waiting');
      await mira.go('Encounter');
      await mira.expectMeter('Fear', 6);

      const stranger = await table.device();
      await table.pair(stranger, withWrongKey);
      await (way === 'relay'
        ? expect(stranger.status).toContainText('Nobody is at that table')
        : expect(gm.alert).toContainText('another table'));
      expect((await dumpDatabase(stranger.page)).journal).toEqual([]);
    });
  });
}

test('the GM calls, sends damage and changes the key, allies help, and a player leaves with their character', async ({
  table,
}) => {
  const gm = await table.open('Daggerheart');
  const own = await table.device();
  await own.go('New character for Daggerheart');
  await own.tap(/^Next/, /^Next/, /^Next/, /^Next/);
  await own.fill({ Name: 'Tam' });
  await own.tap('Create character');
  await own.expectMeter('HP', 0);
  const [tam, oswin] = [await table.seat('Tam', own), await table.seat('Oswin')];

  await gm.tap(/^Call for a roll/, 'Tam');
  await gm.fill({ 'Secret number to beat': '17' });
  await gm.expectUsable();
  await gm.tap('Call for the roll');
  await tam.tap('Set up the roll');
  await tam.page.getByText('Help an Ally, and bonus dice').click();
  await tam.tap('Ask Oswin Vale');
  await oswin.tap('Help, for 1 Hope');
  await oswin.typeDice(4);
  await expect(promptsOf(tam)).toContainText('a 4 on your next');
  await tam.roll(8, 3);
  await expect(tam.result).toContainText(/17 Success with Hope/);
  await expect(promptsOf(tam)).toBeEmpty();

  await gm.tap('Attack +2, Drowned Bellringer', /^Tam \d/);
  await gm.roll(15);
  await gm.tap('Roll damage');
  await gm.typeDice(7);
  await tam.tap(/^Use armor/, 'Apply damage');
  await expect(gm.page.getByRole('link', { name: /^Tam Evasion/ })).toContainText(
    /HP 1\/6.*Armor 1\/4/,
  );

  await tam.tap(/^Linked table/);
  await tam.expectUsable();
  await tam.tap(/^Leave the table/);
  await expect(gm.page.getByRole('link', { name: /^Tam Evasion/ })).toBeHidden();
  await expect(tam.page.getByRole('link', { name: /Sunken Belfry/ })).toBeHidden();
  await tam.page.getByRole('link', { name: /Tam/ }).click();
  await tam.expectMeter('HP', 1);

  await gm.tap('Link players');
  await gm.page.getByText('Remove a device, or stop').click();
  await gm.tap(/^Change the key/, 'Close', 'Gain Fear');
  await expect(oswin.button('Linked table: Offline')).toBeVisible();
  await oswin.go('Encounter');
  await oswin.expectMeter('Fear', 4);
});
