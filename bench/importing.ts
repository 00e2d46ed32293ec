import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { times } from '@/rules/core/numbers';
import { BOG_HAG } from '@/testing/packs';
import { report, timed } from './figures';
import { importPack, openPhone, scratch } from './lab';

const TOO_MANY = 300_000;

function saved(name: string, text: string): string {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

/** Each measure has a new profile, so that none finds the records of another. */
async function inSettings<T>(url: string, measure: (page: Page) => Promise<T>): Promise<T> {
  const { context, page } = await openPhone();
  await page.goto(`${url}settings`);
  await page.getByLabel('Import a file').waitFor();
  // As it would be by the time that someone had chosen a file.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const result = await measure(page);
  await context.close();
  return result;
}

/** The browser reports only the tasks of over 50 ms. */
async function longestTaskIn(page: Page, work: () => Promise<unknown>): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) seen.push(duration);
    }).observe({ type: 'longtask' });
    return seen;
  });
  await work();
  return Math.max(50, ...(await durations.jsonValue()));
}

function importing(url: string, size: number) {
  const records = times(size, (at) => ({ ...BOG_HAG, name: `Geese ${at}` }));
  const path = saved(`pack-${size}.json`, JSON.stringify(records));
  return inSettings(url, async (page) => {
    let time = 0;
    const longestTask = await longestTaskIn(page, async () => {
      time = await timed(() => importPack(page, path));
    });
    return { time, longestTask };
  });
}

const refusing = (url: string, path: string) =>
  inSettings(url, (page) =>
    timed(async () => {
      await page.getByLabel('Import a file').setInputFiles(path);
      await page.getByRole('alert').getByText('over 20,000 records').waitFor();
    }),
  );

export async function measureImports(url: string): Promise<void> {
  const [small, large] = [await importing(url, 2000), await importing(url, 20_000)];
  report('Import 20,000 records', large.time / 1000, 's');
  report(`  against 2,000, at ${small.time.toFixed(0)} ms`, large.time / small.time, '×', 12);
  report('  its longest task', large.longestTask, 'ms', 1000);

  // Short records keep the files under the limit on size, which would refuse them unread.
  const names = times(TOO_MANY, (at) => `Goose ${at}`);
  const json = JSON.stringify(names.map((name) => ({ name, difficulty: 9, hp: 1 })));
  const csv = ['Name,Difficulty,HP', ...names.map((name) => `${name},9,1`)].join('\n');
  report(
    'Refuse 300,000 records, as JSON',
    await refusing(url, saved('many.json', json)),
    'ms',
    1000,
  );
  report('Refuse 300,000 records, as CSV', await refusing(url, saved('many.csv', csv)), 'ms', 1000);
}
