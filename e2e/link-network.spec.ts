import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, LAUNCH } from './fixtures';
import { command, LINK_FLAGS, linkTest } from './linking';

// The certificate is the test's own, so nothing vouches for it.
linkTest.use({
  launchOptions: { ...LAUNCH, args: [...LINK_FLAGS, '--ignore-certificate-errors'] },
});
linkTest.slow();

const FOE = 'Drowned Bellringer';

async function hit(player) {
  await player.tap(/^Longsword/, new RegExp(`^${FOE}`));
  await player.roll(9, 3);
  await expect(player.result).toContainText('Success with Hope');
}

async function rollDamage(player) {
  await player.tap('Roll damage');
  await player.typeDice(5);
}

const overTls = linkTest.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use, info) => {
    const [cert, key] = [info.outputPath('cert.pem'), info.outputPath('key.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1'.split(' ');
    execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'pipe' });
    const relay = await command('--cert', cert, '--key', key);
    await use(relay);
    await relay.kill();
  },
});

overTls('from an https page, an attack lands through a relay behind TLS', async ({ table }) => {
  const gm = await table.open('Daggerheart');
  const phone = await table.device();
  const socket = phone.page.waitForEvent('websocket', { timeout: 0 });
  const mira = await table.seat('Mira', phone);
  expect(mira.page.url()).toMatch(/^https:/);
  expect((await socket).url()).toMatch(/^wss:/);
  await hit(mira);
  await rollDamage(mira);
  await gm.expectMeter(`HP, ${FOE}`, 2);
});

/** Stands between the devices and the relay, as their network does. */
const overNetwork = linkTest.extend({
  relay: async ({ relay }, use) => {
    const sockets = [];
    let latest;
    const network = createServer((device) => {
      const server = connect(new URL(relay.url).port, '127.0.0.1');
      for (const socket of [device, server]) sockets.push(socket.on('error', () => undefined));
      device.on('data', (bytes) => {
        if (bytes.includes('Upgrade: websocket')) latest = { device, server };
      });
      device.pipe(server).pipe(device);
    });
    await once(network.listen(0, '127.0.0.1'), 'listening');
    await use({
      url: `http://127.0.0.1:${network.address().port}/`,
      /** Nothing more passes on the connection of whoever joined last, and neither end is told. */
      silence() {
        const { device, server } = latest;
        device.unpipe(server);
        server.unpipe(device);
        return { timeOutAtRelay: () => server.destroy() };
      },
    });
    network.close();
    for (const socket of sockets) socket.destroy();
  },
});

overNetwork('a phone changes network between its hit and its damage', async ({ table, relay }) => {
  const gm = await table.open('Daggerheart');
  const mira = await table.seat('Mira');
  await hit(mira);

  relay.silence();
  await mira.page.context().setOffline(true);
  await rollDamage(mira);
  await gm.expectMeter(`HP, ${FOE}`, 0);
  await mira.page.context().setOffline(false);
  await gm.expectMeter(`HP, ${FOE}`, 2);
  await expect(mira.result).toContainText(`${FOE}: Major, 2 HP`);
});

overNetwork(
  'a phone changes network, and its browser does not say so',
  async ({ table, relay }) => {
    table.hasClock = true;
    const gm = await table.open('Daggerheart');
    const mira = await table.seat('Mira');
    await hit(mira);

    relay.silence();
    await rollDamage(mira);
    await expect(mira.status).toContainText(/damage/i);
    await mira.page.clock.runFor(6000);
    await gm.expectMeter(`HP, ${FOE}`, 2);
    await expect(mira.result).toContainText(`${FOE}: Major, 2 HP`);
  },
);

overNetwork(
  'a phone is frozen for five minutes before its verdict comes',
  async ({ table, relay }) => {
    table.hasClock = true;
    const gm = await table.open('Daggerheart');
    const mira = await table.seat('Mira');
    await mira.tap(/^Longsword/, new RegExp(`^${FOE}`));
    const connection = relay.silence();
    await mira.roll(9, 3);
    await expect(mira.result).not.toContainText('Success');

    const devtools = await mira.page.context().newCDPSession(mira.page);
    await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
    connection.timeOutAtRelay();
    await gm.page.clock.fastForward('05:00');
    await gm.tap('Gain Fear');
    await gm.expectMeter('Fear', 5);
    await devtools.send('Page.setWebLifecycleState', { state: 'active' });
    await mira.page.clock.fastForward('05:00');

    await expect(mira.result).toContainText('Success with Hope', { timeout: 30_000 });
    await rollDamage(mira);
    await gm.expectMeter(`HP, ${FOE}`, 2);
    await mira.go('Sheet');
    await mira.expectMeter('Hope', 4);
    await mira.go('Encounter');
    await mira.expectMeter('Fear', 5);
  },
);
