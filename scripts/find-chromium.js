import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** From CHROMIUM_PATH, else from PATH, else Playwright's own. Undefined if there is none. */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH names no file: ${setting}`);
  const candidates = [setting, ...NAMES.map(findOnPath), chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

export const HEADLESS_SHELL = 'chromium-headless-shell';

/** The same engine with no toolbars, which cost the full browser 2 s of CPU for each new window. */
export const findQuickChromium = () =>
  (!process.env.CHROMIUM_PATH && findOnPath(HEADLESS_SHELL)) || findChromium();
