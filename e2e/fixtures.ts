import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { findQuickChromium } from '../scripts/find-chromium.js';
import { serve } from '../src/server/serve';

export { expect };

export const TABLET = { width: 1180, height: 820 };

export const LAUNCH = { executablePath: findQuickChromium() };

/** A person at one tab of the app. */
export class Player {
  taps = 0;

  constructor(readonly page) {}

  get report() {
    return this.page.getByRole('region', { name: 'Import' });
  }

  importFiles(files, label = 'Import a file') {
    const chosen = Object.entries(files).map(([name, contents]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(contents),
    }));
    return this.page.getByLabel(label).setInputFiles(chosen);
  }

  /** Stores what the preview shows. */
  async confirmImport() {
    await this.tap(/^Import \d/);
    await expect(this.button('Undo the import')).toBeEnabled();
  }

  /** Taps a button, and gives the text of the file that it saves. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(name)]);
    return readFileSync(await download.path(), 'utf8');
  }

  get status() {
    return this.page.getByRole('status');
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  /** The latest roll, shown in full. */
  get result() {
    return this.page.getByRole('region', { name: 'Result' });
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async tap(...names) {
    this.taps += names.length;
    for (const name of names) await this.button(name).click();
  }

  async expectTaps(most, work) {
    this.taps = 0;
    await work();
    expect(this.taps).toBeLessThanOrEqual(most);
  }

  /** A foe's row, or an environment's. */
  row(name) {
    return this.page.getByRole('article', { name, exact: true });
  }

  go(name) {
    this.taps++;
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  /** Opens a section of the sheet, on a phone. */
  section(name) {
    this.taps++;
    return this.page.getByRole('tab', { name, exact: true }).click();
  }

  pick(name) {
    return this.page.getByRole('radio', { name, exact: true }).click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true }).last();
  }

  async fill(values) {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
  }

  /** Types into the field that takes the focus, once one has. */
  type(keys) {
    return this.page.locator(':is(input, textarea):focus').pressSequentially(keys);
  }

  choose(label, option) {
    return this.field(label).selectOption({ label: option });
  }

  async switchTo(name) {
    await this.tap('Switch character');
    await this.page.getByRole('dialog').getByRole('link', { name }).click();
  }

  /** Sets the device to real dice, so that tests can say what they show. */
  async useRealDice() {
    await this.page.waitForURL(/\/play\//);
    await this.go('Settings');
    await this.pick('I type real dice');
    await this.go('Sheet');
  }

  async typeDice(...faces) {
    const pad = this.page.getByRole('dialog', { name: 'What did you roll?' });
    for (const face of faces) await this.button(String(face), pad).click();
    await expect(pad).toBeHidden();
  }

  /** For damage, whose number of dice the test does not care about. */
  async typeEveryDie(face) {
    const pad = this.page.getByRole('dialog', { name: 'What did you roll?' });
    await pad.waitFor();
    await expect(async () => {
      if (await pad.isVisible()) await this.button(String(face), pad).click({ timeout: 1000 });
      await expect(pad).toBeHidden({ timeout: 200 });
    }).toPass({ intervals: [0] });
  }

  async roll(...faces) {
    await this.tap('Roll dice');
    await this.typeDice(...faces);
  }

  expectMeter(name, value) {
    return expect(this.page.getByRole('meter', { name, exact: true })).toHaveAttribute(
      'aria-valuenow',
      String(value),
    );
  }

  /** No axe finding, no sideways scroll, no control under 44 px and no text under 12. */
  async expectUsable() {
    // Once for each document: loading axe costs as much as running it.
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    const options = {
      resultTypes: ['violations'],
      rules: { 'label-content-name-mismatch': { enabled: true } },
    };
    const violations = await this.page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      options,
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const faults = await this.page.evaluate(() => {
      const main = document.querySelector('main');
      const small = [...document.querySelectorAll('button, input, select, summary, nav a')].filter(
        (control) => {
          const { width, height } = control.getBoundingClientRect();
          return width > 0 && Math.min(width, height) < 43.5;
        },
      );
      const tiny = [...document.querySelectorAll('body *')].filter(
        (each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12,
      );
      const isWide = (each) => each.scrollWidth > each.clientWidth;
      return [
        ...[...small, ...tiny].map((control) => control.outerHTML),
        ...(isWide(main) || isWide(document.documentElement) ? ['overflow'] : []),
      ];
    });
    expect(faults).toEqual([]);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve({ folder: 'dist', port: 0, host: '127.0.0.1' });
    await use(server);
    server.stop();
  },

  /** Opens the app on another device, from a server of its own. */
  newPlayer: async ({ browser, viewport }, use) => {
    const server = await serve({ folder: 'dist', port: 0, host: '127.0.0.1' });
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ viewport, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      const player = new Player(await context.newPage());
      await player.page.goto(server.url);
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    server.stop();
  },

  /** On the first screen of a first visit, after which the server has really stopped. */
  player: async ({ page, context, server }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    context.on(
      'request',
      (request) =>
        request.url().replace('blob:', '').startsWith(server.url) || problems.push(request.url()),
    );
    await page.goto(server.url);
    await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.stop();
    await use(new Player(page));
    expect(problems).toEqual([]);
  },
});
