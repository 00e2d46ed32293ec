import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.js';

export const scratch = mkdtempSync(join(tmpdir(), 'tableside-bench-'));

/** A profile on disk: a private window would keep IndexedDB in memory. */
export async function openPhone(
  args: string[] = [],
): Promise<{ context: BrowserContext; page: Page }> {
  const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), {
    executablePath: findChromium(),
    viewport: { width: 390, height: 844 },
    args,
  });
  context.setDefaultTimeout(300_000);
  return { context, page: context.pages()[0] ?? (await context.newPage()) };
}

export async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return devtools;
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const go = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).click();

export async function importFile(page: Page, path: string): Promise<void> {
  await page.getByLabel('Import a file').setInputFiles(path);
  await page.getByRole('region', { name: 'Import' }).getByRole('status').waitFor();
}

export async function importPack(page: Page, path: string): Promise<void> {
  await importFile(page, path);
  await button(page, /^Import \d/).click();
  await page.getByRole('button', { name: 'Undo the import', disabled: false }).waitFor();
}
