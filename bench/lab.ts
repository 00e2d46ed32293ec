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

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export const median = (values: readonly number[]) => percentile(values, 0.5);

export function report(measure: string, value: number, unit: string, target?: number): void {
  const figure = `${value.toFixed(value < 20 ? 2 : 0)} ${unit}`;
  const verdict =
    target === undefined ? '' : `${value <= target ? 'meets' : 'MISSES'} ${target} ${unit}`;
  console.log(`${measure.padEnd(58)}${figure.padStart(10)}  ${verdict}`);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const go = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).click();

export async function importFile(page: Page, path: string): Promise<void> {
  await page.getByLabel('Import a file').setInputFiles(path);
  await page.getByRole('region', { name: 'Import' }).getByRole('status').waitFor();
}
