import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { WebSocket } from 'ws';
import { Awareness } from 'y-protocols/awareness';
import * as Y from 'yjs';
import { connectToRelay } from '@/link/relay';
import { sum, times } from '@/rules/core/numbers';
import type { Phone } from './backup';
import { median, percentile, repeated, report, timed } from './figures';
import { HERO } from './journal';
import { button, go, openPhone } from './lab';
import { RESULT, timeTap, VERDICT } from './tap';

/** Shows the invitation, and times a new phone from pasting it to being offered a seat. */
async function join(gm: Page, url: string) {
  await button(gm, 'Link players').click();
  await gm.getByLabel('Relay address').fill(url);
  await button(gm, 'Link through the relay').click();
  const code = await gm.getByLabel('Invitation as text').inputValue();
  await gm.getByText('0 devices connected').waitFor();
  await button(gm, 'Close').click();

  const phone = await openPhone();
  await phone.page.goto(`${url}join`);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.page.getByLabel('Or paste the invitation').fill(code);
  const offer = `Play as ${HERO}`;
  const seat = button(phone.page, new RegExp(`^${offer}`));
  const caughtUp = await timed(() =>
    button(phone.page, 'Use code')
      .click()
      .then(() =>
        phone.page.waitForFunction((text) => document.body.textContent.includes(text), offer, {
          polling: 20,
        }),
      ),
  );
  await seat.click();
  return { ...phone, caughtUp };
}

const CLOCK = 'performance.timeOrigin + performance.now()';

async function attack(page: Page): Promise<number> {
  await go(page, 'Sheet');
  await button(page, /^Greatstaff/).click();
  await page.getByRole('button', { name: 'Drowned Bellringer', pressed: false }).click();
  return timeTap(button(page, 'Roll dice'), RESULT, VERDICT);
}

export async function measureLink(url: string, gm: Phone): Promise<void> {
  await go(gm.page, 'Home');
  await gm.page.getByRole('link', { name: /Sunken Belfry/ }).click();
  const player = await join(gm.page, url);
  report('A late joiner catches up on 10,000 entries', player.caughtUp / 1000, 's', 5);

  const party = `[...document.querySelectorAll('a')].find((each) => each.textContent.startsWith('${HERO}'))`;
  let turn = 0;
  const delays = await repeated(40, async () => {
    await gm.page
      .evaluate(`window.seen = new Promise((resolve) => new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(${CLOCK})));
    }).observe(${party}, { childList: true, subtree: true, characterData: true })); null`);
    await player.page.waitForTimeout(400);
    const label = turn++ % 2 === 0 ? 'Mark Stress' : 'Clear Stress';
    const tapped = await player.page.evaluate(
      `[${CLOCK}, document.querySelector('[aria-label="${label}"]').click()][0]`,
    );
    return Number(await gm.page.evaluate('window.seen')) - Number(tapped);
  });
  report('Tap to the other device’s screen, median', median(delays), 'ms');
  report('  p95', percentile(delays, 0.95), 'ms', 150);

  const verdicts = await repeated(40, () => attack(player.page));
  report('A roll to its verdict from the GM’s device, median', median(verdicts), 'ms');
  report('  p95', percentile(verdicts, 0.95), 'ms', 200);
  await player.context.close();
}

const [TABLES, DEVICES_EACH, ENTRIES_EACH, ENTRY_BYTES] = [40, 5, 100, 750];
const RELAY_PORT = 4179;

/** The real command, in a process of its own, so that its memory can be read. Linux only. */
export async function measureRelay(): Promise<void> {
  const relay = spawn(process.execPath, ['dist-server/tableside.js', '--port', String(RELAY_PORT)]);
  await once(relay.stdout, 'data');
  Object.assign(globalThis, { WebSocket });
  process.setMaxListeners(0);
  const pause = (time: number) => new Promise((resolve) => setTimeout(resolve, time));

  const devices = times(TABLES * DEVICES_EACH, (at) => {
    const awareness = new Awareness(new Y.Doc());
    const room = `benchmark-table-${at % TABLES}`;
    const stop = connectToRelay(`ws://127.0.0.1:${RELAY_PORT}/relay`, room, {
      awareness,
      onSynced: () => undefined,
      onLost: () => undefined,
    });
    return { map: awareness.doc.getMap('entries'), stop };
  });
  for (let round = 0; round < ENTRIES_EACH; round++) {
    devices.forEach(({ map }, at) =>
      map.set(`${at} ${round}`, crypto.getRandomValues(new Uint8Array(ENTRY_BYTES))),
    );
    await pause(200);
  }
  const lost = () => sum(devices.map(({ map }) => DEVICES_EACH * ENTRIES_EACH - map.size));
  for (let wait = 0; wait < 60 && lost() > 0; wait++) await pause(500);

  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${relay.pid}/status`, 'utf8'))?.[1];
  report('Relay’s peak memory, 200 devices at 40 tables', Number(peak) / 1000, 'MB', 200);
  report('  entries lost, of 20,000 sent', lost(), '', 0);
  for (const { stop } of devices) stop();
  relay.kill();
}
