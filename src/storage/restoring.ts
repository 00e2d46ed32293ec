import * as v from 'valibot';
import type { Backup } from '@/formats/backup';
import { unique } from '@/rules/core/collections';
import { namedAsCopies, reissued } from '@/rules/core/journal/copying';
import { nameOf, textField, type Sheet } from '@/rules/core/sheet/sheet';
import { merge } from './append';
import { mergeContent } from './content';
import { changeDeviceMeta, db, isSound, readDeviceMeta } from './database';
import { newId } from './ids';
import { awaitRejoining } from './links';
import { write } from './writing';

export interface Restored {
  entries: number;
  /** The characters and tables that were not here before. */
  arrivals: Sheet[];
  content: number;
  damaged: number;
  /** Why something in it is not to be seen: it was erased here, it is here at a table, or it is in the bin. */
  leftOut: 'erased' | 'seated' | 'binned' | null;
  /** Arrivals who have the name of a character who was here already. */
  namesakes: string[];
}

/** The same damage has the same key, so importing it twice keeps it once. */
export function keepDamaged(damaged: readonly unknown[]) {
  const keyOf = (text: string) => `${text.length} ${text.slice(0, 500)}`;
  return db.damaged.bulkPut(
    damaged.map((data) => ({ key: keyOf(JSON.stringify(data ?? null)), data })),
  );
}

const hasSeen = async ({ sheet, entry }: NonNullable<Backup['takenFrom']>) =>
  !!(await db.sheets.get(sheet)) && !!(await db.journal.get(entry));

/** Merges by entry id, all or nothing. It never removes or replaces what is here. */
export function restore(backup: Backup, onProgress?: (done: number) => void): Promise<Restored> {
  return write(async () => {
    const nothing = {
      entries: 0,
      arrivals: [],
      content: 0,
      damaged: backup.damaged.length,
      namesakes: [],
    };
    if (backup.takenFrom && (await hasSeen(backup.takenFrom)))
      return {
        ...nothing,
        leftOut: (await db.sheets.get(backup.takenFrom.sheet))?.sheet.binned ? 'binned' : 'seated',
      };
    const before = await readDeviceMeta();
    if (backup.takenFrom && before.erased.includes(backup.takenFrom.sheet))
      return { ...nothing, leftOut: 'erased' };

    const known = new Set(await db.sheets.toCollection().primaryKeys());
    const { added } = await merge(backup.entries, onProgress);
    const sheets = (await db.sheets.toArray()).filter(isSound).map((row) => row.sheet);
    // A backup's list of erased sheets removes nothing here. It only stops absent ones from being imported later.
    const gone = backup.erased.filter((id) => !sheets.some((sheet) => sheet.id === id));
    await changeDeviceMeta(() => ({
      unsaved: before.unsaved,
      erased: unique([...before.erased, ...gone]),
    }));

    const pictured = new Set(sheets.map((sheet) => textField(sheet, 'portrait')));
    const heldPortraits = new Set(await db.portraits.toCollection().primaryKeys());
    await db.portraits.bulkPut(
      backup.portraits.filter(
        ({ id }) => !heldPortraits.has(id) && (pictured.has(id) || before.erased.length === 0),
      ),
    );
    const mended = new Set<unknown>(added.map(({ id }) => id));
    await db.damaged
      .filter(({ data }) => v.is(v.object({ id: v.string() }), data) && mended.has(data.id))
      .delete();
    await keepDamaged(backup.damaged);

    const created = new Set(
      backup.entries.flatMap(({ effects }) =>
        effects.flatMap(({ op, sheet }) => (op === 'create' ? [sheet] : [])),
      ),
    );
    const isBinned = sheets.some(({ id, binned }) => binned && known.has(id) && created.has(id));
    const playable = sheets.filter(({ kind }) => kind === 'character' || kind === 'table');
    const arrivals = playable.filter(({ id }) => !known.has(id));
    await awaitRejoining(arrivals.filter(({ id }) => backup.joined.includes(id)));
    return {
      ...nothing,
      entries: added.length,
      arrivals,
      namesakes: arrivals
        .map(nameOf)
        .filter((name) => playable.some((sheet) => known.has(sheet.id) && nameOf(sheet) === name)),
      content: (await mergeContent(backup.content)).added.length,
      leftOut: before.erased.some((id) => created.has(id)) ? 'erased' : isBinned ? 'binned' : null,
    };
  });
}

export const restoreAsCopy = (backup: Backup, onProgress?: (done: number) => void) =>
  restore(
    {
      ...backup,
      takenFrom: null,
      erased: [],
      joined: [],
      entries: namedAsCopies(reissued(backup.entries, newId)),
    },
    onProgress,
  );
