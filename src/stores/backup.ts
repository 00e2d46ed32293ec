import { rollsAsCsv } from '@/formats/csv';
import { packFile, type ContentRow } from '@/rules/core/content';
import { plural } from '@/rules/core/numbers';
import { nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { allThreads, exportEverything, exportOne, markBackedUp } from '@/storage/exporting';
import { damagedCount } from '@/storage/queries';
import { emptyBin, repair } from '@/storage/upkeep';
import { discardDraftsOf } from './drafts';
import { offerFile, offerPreparedFile } from './files';
import { reload } from './journal';
import { useNotices } from './notices';
import { useStored } from './reading';
import { saveOrSay } from './saving';
import { useSheetsStore } from './sheets';
import { whileWorking, type Report } from './work';

const currentSheets = () => useSheetsStore.getState().sheets;

const job = (title: string, run: (report: Report) => Promise<unknown>) =>
  saveOrSay(() => whileWorking(title, run));

/** Makes a file as a job, and offers it once the job is over. Resolves to whether it was handed over. */
async function prepareAndOffer(
  title: string,
  name: string,
  extension: string,
  prepare: (report: Report) => Promise<Blob>,
): Promise<boolean> {
  let file: Blob | undefined;
  await job(title, async (report) => (file = await prepare(report)));
  return file !== undefined && offerPreparedFile(file, name, extension);
}

export async function backUpEverything(): Promise<void> {
  let holds = 0;
  const isHandedOver = await prepareAndOffer('Backing up', 'backup', 'json', async (report) => {
    const backup = await exportEverything(report);
    holds = backup.holds;
    return backup.file;
  });
  // The backup is made, even if a full disk or an outdated tab cannot note that.
  if (isHandedOver) await markBackedUp(holds).catch(() => undefined);
}

export const exportSheet = (sheet: Sheet) =>
  prepareAndOffer('Exporting', nameOf(sheet), 'json', () => exportOne(currentSheets(), sheet));

export const exportRolls = () =>
  prepareAndOffer('Exporting', 'rolls', 'csv', async () => {
    const csv = rollsAsCsv(currentSheets(), await allThreads(), (time) =>
      new Date(time).toISOString(),
    );
    return new Blob([csv], { type: 'text/csv' });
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

export const useDamagedCount = () => useStored(damagedCount) ?? 0;
