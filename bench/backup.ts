import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from '@/rules/core/numbers';
import { BOG_HAG } from '@/testing/packs';
import { report, timed } from './figures';
import { backupOf, HERO, type Size } from './journal';
import { button, importFile, importPack, openPhone, scratch } from './lab';

/** A phone that holds a campaign of this size, and how long it took to restore it. */
export async function phoneWith(url: string, size: Size = {}) {
  const path = join(scratch, 'backup.json');
  writeFileSync(path, backupOf(size));
  const phone = await openPhone();
  await phone.page.goto(`${url}settings`);
  await phone.page.getByLabel('Import a file').waitFor();
  return {
    ...phone,
    entries: size.entries ?? 0,
    bytes: statSync(path).size,
    restored: await timed(() => importFile(phone.page, path)),
  };
}

export type Phone = Awaited<ReturnType<typeof phoneWith>>;

/** With the app cached, as it is from the second visit on. */
export async function openHero({ page }: Pick<Phone, 'page'>, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByRole('link', { name: `${HERO} Level 6` }).click();
  await page.getByRole('heading', { name: 'Loadout, 5 of 5' }).waitFor();
}

export async function measureBackups(small: Phone, large: Phone): Promise<void> {
  const exporting = ({ page }: Phone) =>
    timed(async () => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Back up everything').click(),
      ]);
      await download.path();
    });
  const [smallExport, largeExport] = [await exporting(small), await exporting(large)];
  report('Backup of 100,000 entries, size', large.bytes / 1e6, 'MB');
  report('Export 100,000 entries', largeExport / 1000, 's', 5);
  report('  against 10,000', largeExport / smallExport, '×');
  report('Restore 100,000 entries', large.restored / 1000, 's', 60);
  report('  against 10,000', large.restored / small.restored, '×');

  const pack = join(scratch, 'pack.json');
  writeFileSync(pack, JSON.stringify(times(200, (at) => ({ ...BOG_HAG, name: `Geese ${at}` }))));
  await small.page.reload();
  await small.page.getByLabel('Import a file').waitFor();
  report(
    'Import a pack of 200 records',
    await timed(() => importPack(small.page, pack)),
    'ms',
    1000,
  );
}
