import { join } from 'node:path';
import type { Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { serve } from '@/server/serve';
import { precompress } from '../scripts/precompress.ts';
import { openHero, phoneWith, type Phone } from './backup';
import { interleaved, reportPair } from './figures';
import { openPhone, scratch, slowDown } from './lab';

const ROUNDS = 7;

export async function serveBaseline() {
  const outDir = join(scratch, 'baseline');
  const plugins = [
    react(),
    VitePWA({ manifest: false, workbox: { clientsClaim: true } }),
    precompress(),
  ];
  await build({
    configFile: false,
    root: 'bench/baseline',
    logLevel: 'error',
    plugins,
    build: { outDir, emptyOutDir: true },
  });
  return serve({ folder: outDir, port: 0, host: '127.0.0.1' });
}

/** Notes, inside the page, the frame after the first in which a control with this text is there. */
export const watchFor = (page: Page, text: string) =>
  page.addInitScript(`new MutationObserver((_, observer) => {
    if (![...document.querySelectorAll('button')].some((each) => each.textContent.startsWith(${JSON.stringify(text)}))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (document.body.dataset.usableAt = performance.now())));
  }).observe(document, { childList: true, subtree: true })`);

async function timeToUsable(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  return Number(
    await (
      await page.waitForFunction(() => document.body?.dataset.usableAt, null, { polling: 500 })
    ).jsonValue(),
  );
}

async function firstVisit(url: string): Promise<number> {
  const { context, page } = await openPhone();
  await watchFor(page, 'Try');
  const devtools = await slowDown(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
  return timeToUsable(page, url).finally(() => context.close());
}

/** In a new tab, with no network. */
export async function relaunch(
  { context }: Pick<Phone, 'context'>,
  url: string,
  text: string,
): Promise<number> {
  await context.setOffline(true);
  const page = await context.newPage();
  await watchFor(page, text);
  await slowDown(page);
  const time = await timeToUsable(page, url);
  await page.close();
  await context.setOffline(false);
  return time;
}

export async function measureStartup(url: string): Promise<void> {
  const baseline = await serveBaseline();
  const [visit, bareVisit] = await interleaved(
    ROUNDS,
    () => firstVisit(url),
    () => firstVisit(baseline.url),
  );
  reportPair('First visit to a usable button', 'baseline', visit, bareVisit, 1.2);

  const [app, bare] = [await phoneWith(url), await openPhone()];
  await openHero(app, url);
  await bare.page.goto(baseline.url);
  await bare.page.waitForFunction(() => navigator.serviceWorker.controller);
  await Promise.all([app, bare].map(({ page }) => page.goto('about:blank')));
  const [again, bareAgain] = await interleaved(
    2 * ROUNDS + 1,
    () => relaunch(app, url, 'Agility'),
    () => relaunch(bare, baseline.url, 'Try'),
  );
  reportPair('Offline relaunch, to the last-used sheet', 'baseline', again, bareAgain, 1.5);

  await Promise.all([app, bare].map(({ context }) => context.close()));
  baseline.stop();
}
