import { expect, test } from './fixtures';

const STATUS = '[role=status]';

async function takeDamage(device, amount) {
  await device.tap('Take damage');
  await device.type('Damage', amount);
  await device.tap('Apply damage');
}

for (const [game, trait] of Object.entries({
  Daggerheart: 'Agility',
  Witchgates: 'Insight',
  'The Lens': 'Athlete',
  Obscured: 'Strength',
  'd20 Advanced': 'Strength',
})) {
  test(`${game} plays a roll`, async ({ newDevice }) => {
    const phone = await newDevice();
    await phone.tap(`Try ${game}`, new RegExp(`^${trait}`), 'Roll dice');
    await phone.expectText(STATUS, new RegExp(`${trait}[^:]*: \\S`));
  });
}

test('a card is cast at a foe, with real dice', async ({ newDevice }) => {
  const phone = await newDevice();
  await phone.tap('Try Daggerheart', 'Switch character', /Oswin/);
  await phone.tap(/Ice Spike/, /^Drowned Bellringer/, 'Real dice', 'Roll dice', '12', '11');
  await phone.tap('Roll damage', '6', 'Encounter');
  await phone.expectMeter('HP, Drowned Bellringer', 1);
});

test('with the server stopped, it relaunches with everything kept', async ({
  newDevice,
  server,
}) => {
  const phone = await newDevice();
  await phone.expectText('body', /Ready to play offline/);
  await phone.tap('Try Daggerheart');
  await takeDamage(phone, '4+5');
  await phone.expectMeter('HP', 2);
  await phone.tap(/^Agility/, 'Roll dice');
  await phone.expectText(STATUS, /Agility roll: /);
  server.stop();
  await expect(fetch(server.url)).rejects.toThrow();

  await phone.quit();
  await phone.launch(server.url);
  await phone.tap(/^Sheet$|Mira Thorne/);
  await phone.expectMeter('HP', 2);
  await phone.tap('History');
  await phone.expectText('main', /Agility roll/);
});

test('a backup is restored on another device', async ({ newDevice }) => {
  const first = await newDevice();
  await first.tap('Try Daggerheart');
  await takeDamage(first, '9');
  await first.expectMeter('HP', 2);
  await first.tap('Settings', 'Back up everything');
  const backup = await first.downloaded();

  const second = await newDevice();
  await second.tap('Settings');
  await second.type('Import a file', backup);
  await second.expectText('main', /Added 4 characters/);
  await second.tap('Home', /Mira Thorne/);
  await second.expectMeter('HP', 2);
});

test('a phone links through the relay, and its attack lands', async ({ newDevice, server }) => {
  const gm = await newDevice();
  await gm.tap('Try Daggerheart', 'Encounter', 'Link players', 'Link through the relay');
  const invitation = await gm.valueOf('Invitation as text');
  await gm.tap('Close');

  const phone = await newDevice();
  await phone.expectText('body', /Ready to play offline/);
  await phone.open(`${server.url}join`);
  await phone.type('Or paste the invitation', invitation);
  await phone.tap('Use code', /^Play as Mira/, /^Longsword/, /^Drowned Bellringer/);
  await phone.tap('Real dice', 'Roll dice', '9', '3', 'Roll damage', '5');
  await gm.expectMeter('HP, Drowned Bellringer', 2);
});

test('a lost IndexedDB connection offers a reload, and keeps what was typed', async ({
  newDevice,
}) => {
  const phone = await newDevice();
  await phone.expectText('body', /Ready to play offline/);
  await phone.tap('Try Daggerheart');
  await takeDamage(phone, '1');
  await phone.expectMeter('HP', 1);

  await phone.tap('Take damage');
  await phone.type('Damage', '9');
  phone.browser.killNetworkProcess();
  await phone.tapByScript('Apply damage');
  await phone.expectText('[role=alert]', /not saved.*connection to storage has died/);
  await phone.tapByScript('Reload');
  await phone.expectMeter('HP', 1);
  await phone.tapByScript('Save it now');
  await phone.expectMeter('HP', 3);
});
