import { stillIn, unique } from '@/rules/core/collections';
import { snapshotEntries } from '@/rules/core/journal/copying';
import { sortOut } from '@/rules/core/journal/entry-schema';
import { isHeldByOthers } from '@/rules/core/link/sharing';
import { binnedIn, hostOf, textField, type Sheet } from '@/rules/core/sheet/sheet';
import { append } from './append';
import { changeDeviceMeta, db, isSound, readDeviceMeta } from './database';
import { eachPage } from './exporting';
import { newId } from './ids';
import { keepDamaged } from './restoring';
import { write } from './writing';

const cachedSheets = async () =>
  (await db.sheets.toArray()).filter(isSound).map(({ sheet }) => sheet);

/** If the entry that created a sheet is lost, the sheet is created again from its last cached state. */
async function rescue(before: readonly Sheet[]): Promise<void> {
  const { erased, device, highestStamp } = await readDeviceMeta();
  const after = new Set(await db.sheets.toCollection().primaryKeys());
  const lost = before.filter(
    ({ id, log }) =>
      !after.has(id) && ![hostOf(id), hostOf(log)].some((each) => erased.includes(each)),
  );
  await append(
    snapshotEntries(
      lost,
      newId(),
      { device, stamp: highestStamp, time: Date.now() },
      'Rescued from damage',
    ),
  );
}

/** Starts every cache again from the journal. Rewriting its entries does not make them unsaved. */
async function rebuildAll(onProgress?: (done: number) => void): Promise<number> {
  const pages: unknown[][] = [];
  await eachPage((page) => pages.push(page));
  const { entries, damaged } = sortOut(pages.flat());
  const [before, { unsaved }] = [await cachedSheets(), await readDeviceMeta()];

  await keepDamaged(damaged);
  await Promise.all(
    [db.journal, db.sheets, db.history, db.checkpoints].map((table) => table.clear()),
  );
  await append(entries, onProgress);
  await changeDeviceMeta(() => ({ unsaved }));
  await rescue(before);
  return entries.length;
}

/** Rebuilds the caches from the journal, and sets aside any entry that cannot be read. */
export const repair = (onProgress?: (done: number) => void) =>
  write(async () => ({ sound: await rebuildAll(onProgress), damaged: await db.damaged.count() }));

/** Erases what is in the bin, and marks it so that no import brings it back. */
export function emptyBin(onProgress?: (done: number) => void) {
  return write(async () => {
    const sheets = new Map((await cachedSheets()).map((sheet) => [sheet.id, sheet]));
    const links = await db.links.toArray();
    const binned = binnedIn(sheets).filter((sheet) => !isHeldByOthers({ sheets }, links, sheet));
    if (binned.length === 0) return binned;
    const ids = binned.map(({ id }) => id);
    await changeDeviceMeta(({ erased }) => ({ erased: unique([...erased, ...ids]) }));
    await db.links.bulkDelete(ids);
    await rebuildAll(onProgress);
    // A player's copy of a table must be free to come back, if they join it again.
    const copies = binned.filter(({ log }) =>
      links.some(({ table, role }) => table === log && role === 'player'),
    );
    await changeDeviceMeta(({ erased }) => ({
      erased: erased.filter((id) => stillIn(copies, id) === null),
    }));
    const pictured = new Set((await cachedSheets()).map((sheet) => textField(sheet, 'portrait')));
    await db.portraits.filter(({ id }) => !pictured.has(id)).delete();
    return binned;
  });
}
