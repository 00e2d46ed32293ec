import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, Player, TABLET, test } from './fixtures';
import { freePort } from './ports';

/** WebRTC on loopback alone, with a camera that shows a test pattern. */
export const LINK_FLAGS = [
  '--allow-loopback-in-peer-connection',
  '--disable-features=WebRtcHideLocalIpsWithMdns',
  '--use-fake-device-for-media-stream',
];

export async function keepToLoopback(context) {
  await context.grantPermissions(['camera']);
  await context.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(
      RTCPeerConnection.prototype,
      'localDescription',
    );
    Object.defineProperty(RTCPeerConnection.prototype, 'localDescription', {
      get() {
        return { sdp: get.call(this).sdp.replace(/^a=candidate:(?!.* 127\.0\.0\.1 ).*\r\n/gm, '') };
      },
    });
  });
}

/** The real `tableside` command, which can be killed and started again on its port. */
export async function command(...flags) {
  const port = await freePort();
  let child;
  const start = () =>
    once(
      (child = spawn(process.execPath, [
        'dist-server/tableside.js',
        '--port',
        String(port),
        ...flags,
      ])).stdout,
      'data',
    );
  await start();
  return {
    url: `${flags.includes('--cert') ? 'https' : 'http'}://127.0.0.1:${port}/`,
    start,
    kill: () => child.kill('SIGKILL') && once(child, 'exit'),
  };
}

const closeDialog = (player) => player.button('Close', player.page.getByRole('dialog')).click();

class Table {
  players = [];
  /** Set it before opening, to be able to move the devices' clocks on. */
  hasClock = false;

  constructor(
    readonly browser,
    readonly relay,
    readonly way,
  ) {}

  async device(viewport = { width: 390, height: 844 }) {
    const context = await this.browser.newContext({ viewport, reducedMotion: 'reduce' });
    await keepToLoopback(context);
    if (this.hasClock) await context.clock.install();
    const player = new Player(await context.newPage());
    this.players.push(player);
    await player.page.goto(this.relay.url);
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    return player;
  }

  async open(game) {
    const gm = (this.gm = await this.device(TABLET));
    await gm.tap(`Try ${game}`);
    await gm.useRealDice();
    await gm.go('Encounter');
    await gm.tap('Link players');
    await expect(gm.field('Relay address')).toHaveValue(this.relay.url);
    await gm.tap(this.way === 'direct' ? /^Link directly/ : 'Link through the relay');
    await gm.field('Invitation as text').waitFor();
    await closeDialog(gm);
    return gm;
  }

  /** Swaps codes as text. `tamper` changes the invitation on its way. */
  async pair(player, tamper = (code) => code) {
    await this.gm.tap('Link players');
    await player.page.goto(`${this.relay.url}join`);
    await player.fill({
      'Or paste the invitation': tamper(await this.gm.field('Invitation as text').inputValue()),
    });
    await player.tap('Use code');
    if (this.way === 'direct') {
      await this.gm.fill({
        'Or paste their reply': await player.field('Your reply as text').inputValue(),
      });
      await this.gm.tap('Use code');
    }
  }

  /** A player who has a seat already goes straight back to it. */
  async rejoin(player) {
    await this.pair(player);
    await player.page.waitForURL(/sheet$/);
    await closeDialog(this.gm);
  }

  async seat(name, player = undefined) {
    player ??= await this.device();
    await this.pair(player);
    await player.tap(new RegExp(`^(Play as|Seat) ${name}`));
    await closeDialog(this.gm);
    await player.useRealDice();
    return player;
  }
}

export const linkTest = test.extend({
  way: ['relay', { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await command();
    await use(relay);
    await relay.kill();
  },
  table: async ({ browser, relay, way }, use) => {
    const table = new Table(browser, relay, way);
    await use(table);
    await Promise.all(table.players.map(({ page }) => page.context().close()));
  },
});

export const promptsOf = (player) => player.page.getByRole('list', { name: 'From the table' });
