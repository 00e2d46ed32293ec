import { rollsAsCsv } from '@/formats/csv';
import { packFile, type ContentRow } from '@/rules/core/content';
import { plural } from '@/rules/core/numbers';
import { nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { allThreads, exportEverything, exportOne, markBackedUp } from '@/storage/exporting';
import { emptyBin, repair } from '@/storage/upkeep';
import { discardDraftsOf } from './drafts';
import { offerFile } from './files';
import { reload } from './journal';
import { useNotices } from './notices';
import { saveOrSay } from './saving';
import { useSheetsStore } from './sheets';
import { whileWorking, type Report } from './work';

const currentSheets = () => useSheetsStore.getState().sheets;

const job = (title: string, run: (report: Report) => Promise<unknown>) =>
  saveOrSay(() => whileWorking(title, run));

export const backUpEverything = () =>
  job('Backing up', async (report) => {
    const { file, holds } = await exportEverything(report);
    if (!(await offerFile(file, 'backup', 'json'))) return false;
    // The backup is made, even if a full disk or an outdated tab cannot note that.
    await markBackedUp(holds).catch(() => undefined);
  });

export const exportSheet = (sheet: Sheet) =>
  job('Exporting', async () =>
    offerFile(await exportOne(currentSheets(), sheet), nameOf(sheet), 'json'),
  );

export const exportRolls = () =>
  job('Exporting', async () => {
    const csv = rollsAsCsv(currentSheets(), await allThreads(), (time) =>
      new Date(time).toISOString(),
    );
    return offerFile(new Blob([csv], { type: 'text/csv' }), 'rolls', 'csv');
  });

export function exportPack(game: string, name: string, rows: readonly ContentRow[]) {
  const file = new Blob([JSON.stringify(packFile(game, name, rows), null, 2)], {
    type: 'application/json',
  });
  return offerFile(file, name, 'json');
}

/** Resolves to what it found, in words, or to null if it failed and has said why. */
export async function checkAndRepair(): Promise<string | null> {
  let found = null;
  await job('Checking', async (report) => {
    const { sound, damaged } = await repair(report);
    await reload();
    const setAside =
      damaged > 0
        ? `${damaged} cannot be read: they are kept aside, and go into backups.`
        : 'None is damaged.';
    found = `Everything was rebuilt from ${plural(sound, 'entry', 'entries')}. ${setAside}`;
  });
  return found;
}

export const eraseBin = () =>
  job('Erasing', async (report) => {
    const erased = await emptyBin(report);
    discardDraftsOf(erased.map(({ id }) => id));
    useNotices.setState({ last: null });
    await reload();
  });
