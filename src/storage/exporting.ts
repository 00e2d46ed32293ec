import { emptyBackup, type Backup } from '@/formats/backup';
import { unique } from '@/rules/core/collections';
import type { LogId } from '@/rules/core/ids';
import { standalone } from '@/rules/core/journal/copying';
import { inOrder, type Entry } from '@/rules/core/journal/entry';
import {
  isPrivate,
  privateLog,
  sheetsIn,
  textField,
  type Sheet,
  type Sheets,
} from '@/rules/core/sheet/sheet';
import { threadEntries } from './append';
import { changeDeviceMeta, db, readDeviceMeta } from './database';
import { joinedTables } from './links';
import { historyPage } from './queries';
import { write } from './writing';

const PAGE = 5000;

/** A page at a time, so that no single message from the database is huge. */
export async function eachPage(take: (entries: Entry[]) => unknown): Promise<void> {
  for (let after = ''; ;) {
    const rows = await db.journal.where(':id').above(after).limit(PAGE).toArray();
    const last = rows.at(-1);
    if (!last) return;
    take(rows.map((row) => row.entry));
    after = last.entry.id;
  }
}

const linesOf = (entries: readonly Entry[]) =>
  entries.map((entry) => JSON.stringify(entry)).join(',\n');

/** The entries come last, one to a line. */
function fileOf({ entries, ...rest }: Backup, pages: BlobPart[] = [linesOf(entries)]): Blob {
  const head = `${JSON.stringify(rest).slice(0, -1)},"entries":[\n`;
  return new Blob(
    [head, ...pages.flatMap((page, at) => (at > 0 ? [',\n', page] : [page])), '\n]}\n'],
    { type: 'application/json' },
  );
}

const blank = () => emptyBackup(new Date().toISOString());

/** It reads no cache, so it works even when they are damaged. `holds` is for `markBackedUp`. */
export function exportEverything(onProgress?: (done: number) => void) {
  return db.transaction('r', db.tables, async () => {
    const [{ erased, unsaved }, content, portraits, damaged, total, joined] = await Promise.all([
      readDeviceMeta(),
      db.content.toArray(),
      db.portraits.toArray(),
      db.damaged.toArray(),
      db.journal.count(),
      joinedTables(),
    ]);
    const pages: string[] = [];
    await eachPage((entries) => {
      pages.push(linesOf(entries));
      onProgress?.((pages.length * PAGE) / total);
    });
    return {
      file: fileOf(
        {
          ...blank(),
          erased,
          joined,
          content,
          portraits,
          damaged: damaged.map(({ data }) => data),
        },
        pages,
      ),
      holds: unsaved,
    };
  });
}

export const markBackedUp = (holds: number) =>
  write(() =>
    changeDeviceMeta(({ unsaved }) => ({
      unsaved: Math.max(0, unsaved - holds),
      backedUp: Date.now(),
    })),
  );

export const entriesIn = async (logs: LogId[]) =>
  (await Promise.all(logs.map((log) => db.journal.where('entry.log').equals(log).toArray())))
    .flat()
    .map((row) => row.entry);

/** A character who left a table was removed from its log, so the other half of that move goes too. */
async function hostedBy(sheets: Sheets, host: Sheet): Promise<Entry[]> {
  const owners = [host, ...sheetsIn(sheets, host.log, 'character')].map(({ id }) => id);
  const entries = await entriesIn(unique([host.log, ...owners.map(privateLog)]));
  const moves =
    host.kind === 'table'
      ? unique(entries.filter(({ event }) => event.type === 'seat').map(({ thread }) => thread))
      : [];
  const halves = await threadEntries(moves);
  return inOrder([...entries, ...halves]);
}

async function takenFromTable(sheets: Sheets, sheet: Sheet) {
  const threads = await historyPage(sheet.id, Infinity);
  const entries = await threadEntries(threads.map(({ id }) => id));
  // The GM's private log is not the player's to take.
  const past = inOrder(entries.filter(({ log }) => !isPrivate(log)));
  return {
    entries: standalone(sheets, sheet, past),
    takenFrom: { sheet: sheet.id, entry: past.at(-1)?.id ?? '' },
  };
}

/** One character or one table, complete in itself. */
export function exportOne(sheets: Sheets, sheet: Sheet): Promise<Blob> {
  return db.transaction('r', db.tables, async () => {
    const part =
      sheet.log === sheet.id
        ? { entries: await hostedBy(sheets, sheet) }
        : await takenFromTable(sheets, sheet);
    const pictured = sheet.kind === 'table' ? sheetsIn(sheets, sheet.log, 'character') : [sheet];
    const portraits = await db.portraits.bulkGet(
      pictured.flatMap((each) => textField(each, 'portrait') ?? []),
    );
    return fileOf({ ...blank(), ...part, portraits: portraits.flatMap((each) => each ?? []) });
  });
}

export const allThreads = () => db.history.toArray((rows) => rows.map((row) => row.thread));
