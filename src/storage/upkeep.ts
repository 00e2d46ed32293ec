import { unique } from '@/rules/core/collections';
import type { Entry } from '@/rules/core/entry';
import { isEntry } from '@/rules/core/entry-schema';
import { binnedIn } from '@/rules/core/erasure';
import { textField } from '@/rules/core/sheet';
import { append } from './append';
import { changeLedger, db, isSound, readLedger } from './database';
import { eachPage } from './exporting';
import { keepDamaged } from './restoring';
import { write } from './writing';

async function wholeJournal(): Promise<unknown[]> {
  const pages: unknown[][] = [];
  await eachPage((entries) => pages.push(entries));
  return pages.flat();
}

/** Starts every cache again from these entries. Rewriting them does not make them unsaved. */
async function replaceJournal(
  entries: Entry[],
  onProgress?: (done: number) => void,
): Promise<void> {
  const { unsaved } = await readLedger();
  await Promise.all(
    [db.journal, db.sheets, db.history, db.checkpoints].map((table) => table.clear()),
  );
  await append(entries, onProgress);
  await changeLedger(() => ({ unsaved }));
}

/** Rebuilds the caches from the journal, and sets aside any entry that cannot be read. */
export function repair(onProgress?: (done: number) => void) {
  return write(async () => {
    const all = await wholeJournal();
    const sound = all.filter(isEntry);
    await keepDamaged(all.filter((entry) => !isEntry(entry)));
    await replaceJournal(sound, onProgress);
    return { sound: sound.length, damaged: await db.damaged.count() };
  });
}

/** Erases what is in the bin, and marks it so that no import or linked device brings it back. */
export function emptyBin(onProgress?: (done: number) => void) {
  return write(async () => {
    const sheets = new Map(
      (await db.sheets.toArray()).filter(isSound).map(({ id, sheet }) => [id, sheet]),
    );
    const binned = binnedIn(sheets);
    await changeLedger(({ erased }) => ({
      erased: unique([...erased, ...binned.map(({ id }) => id)]),
    }));
    await db.links.bulkDelete(binned.map(({ id }) => id));
    const all = await wholeJournal();
    await keepDamaged(all.filter((entry) => !isEntry(entry)));
    await replaceJournal(all.filter(isEntry), onProgress);

    const pictured = new Set(
      (await db.sheets.toArray()).map(({ sheet }) => textField(sheet, 'portrait')),
    );
    await db.portraits.filter(({ id }) => !pictured.has(id)).delete();
    return binned;
  });
}
