import { readdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../src/server/serve';
import { startBrowser } from './browser';

export { expect };

const CONTROLS = 'button, a[href], input[type=radio], [role=radio]';
const FIELDS = 'input, textarea';

/** Runs in the page. An open dialog hides what is behind it, but not the messages. */
function findByName(selector, pattern) {
  const nameOf = (each) =>
    each.getAttribute('aria-label') ?? (each.labels?.[0] ?? each).innerText.replace(/\s+/g, ' ');
  return [...document.querySelectorAll(selector)].find(
    (each) =>
      !each.closest('[aria-hidden=true]') &&
      (each.type === 'file' || each.getClientRects().length > 0) &&
      new RegExp(pattern).test(nameOf(each).trim()),
  );
}

const patternOf = (name) => (typeof name === 'string' ? `^${name}$` : name.source);
const finding = (selector, name) =>
  `(${findByName})(...${JSON.stringify([selector, patternOf(name)])})`;

const soon = (attempt) => expect(attempt).toPass({ timeout: 30_000, intervals: [100, 250] });

/** A person with a phone-sized WebKit, who finds things by their accessible names. */
class Device {
  constructor(readonly profile) {}

  async launch(url) {
    this.browser = await startBrowser(this.profile);
    await this.open(url);
  }

  async quit() {
    await this.browser.kill();
    this.browser = undefined;
  }

  open(url) {
    return this.browser.send('/url', { url });
  }

  async find(selector, name) {
    const script = `return ${finding(selector, name)}`;
    const found = await this.browser.send('/execute/sync', { script, args: [] });
    if (!found) throw new Error(`Nothing is called ${name} among ${selector}.`);
    return `/element/${Object.values(found)[0]}`;
  }

  async tap(...names) {
    for (const name of names) {
      await soon(async () => {
        await this.expectUnguarded();
        await this.browser.send(`${await this.find(CONTROLS, name)}/click`, {});
      });
    }
  }

  /** For when WebDriver has gone. */
  tapByScript(name) {
    return soon(async () => {
      await this.expectUnguarded();
      await this.browser.evaluate(`${finding(CONTROLS, name)}.click(), true`);
    });
  }

  /** The cover that stops a double tap would swallow a click. */
  async expectUnguarded() {
    expect(await this.browser.evaluate(`!!document.querySelector('[data-guarded]')`)).toBe(false);
  }

  /** For a file input, the text is a path. */
  async type(label, text) {
    let field;
    await soon(async () => (field = await this.find(FIELDS, label)));
    await this.browser.send(`${field}/value`, { text });
  }

  async valueOf(label) {
    let value;
    await soon(async () => {
      value = await this.browser.send(`${await this.find(FIELDS, label)}/property/value`);
      expect(value).not.toBe('');
    });
    return value;
  }

  expectText(selector, pattern) {
    const texts = `[...document.querySelectorAll('${selector}')].map((each) => each.textContent)`;
    return soon(async () =>
      expect(await this.browser.evaluate(`${texts}.join()`)).toMatch(pattern),
    );
  }

  expectMeter(name, value) {
    const now = `${finding('[role=meter]', name)}.getAttribute('aria-valuenow')`;
    return soon(async () => expect(await this.browser.evaluate(now)).toBe(String(value)));
  }

  /** The path of the first download, once it is whole. */
  async downloaded() {
    const folder = `${this.profile}/downloads`;
    await soon(() => expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.json$/)]));
    return `${folder}/${readdirSync(folder)[0]}`;
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve({ folder: 'dist', port: 0, host: '127.0.0.1' });
    await use(server);
    server.stop();
  },

  /** Opens the app in a browser with a profile of its own. */
  newDevice: async ({ server }, use, info) => {
    const devices = [];
    await use(async () => {
      const device = new Device(info.outputPath(`device-${devices.length}`));
      devices.push(device);
      await device.launch(server.url);
      return device;
    });
    for (const { browser, profile } of devices) {
      const picture =
        info.status !== 'passed' && (await browser?.send('/screenshot').catch(() => null));
      if (picture) writeFileSync(`${profile}.png`, picture, 'base64');
      await browser?.kill();
    }
  },
});
