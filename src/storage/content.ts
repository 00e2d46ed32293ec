import type { PackRules } from '@/formats/pack-rules';
import { groupBy, sameData } from '@/rules/core/collections';
import type { ContentRow } from '@/rules/core/content';
import { changeDeviceMeta, db } from './database';
import { write } from './writing';

const keyOf = ({ game, pack, kind, id }: ContentRow) => [game, pack, kind, id];

/** The page draws between one batch and the next. */
const BATCH = 500;

export async function allContent(): Promise<ContentRow[]> {
  const rows = await db.content.limit(BATCH).toArray();
  for (let last = rows[BATCH - 1]; last;) {
    const batch = await db.content.where(':id').above(keyOf(last)).limit(BATCH).toArray();
    rows.push(...batch);
    last = batch[BATCH - 1];
  }
  return rows;
}

export const contentOf = async (game: string) =>
  (await allContent()).filter((row) => row.game === game);

/** Those that no pack holds already, and of which their own pack has no later copy. */
export async function freshContent(
  rows: readonly ContentRow[],
  upToDate?: PackRules['upToDate'],
): Promise<ContentRow[]> {
  const held = groupBy(await allContent(), ({ game, kind, id, isHomebrew }) =>
    [game, kind, id, isHomebrew].join(),
  );
  return rows.filter(({ game, kind, id, isHomebrew, pack, time, data }) => {
    const copies = held.get([game, kind, id, isHomebrew].join()) ?? [];
    const isSame = (old: ContentRow) => sameData(old.data, data) || sameData(upToDate?.(old), data);
    return !copies.some((old) => isSame(old) || (old.pack === pack && old.time > time));
  });
}

export async function mergeContent(
  rows: readonly ContentRow[],
  upToDate?: PackRules['upToDate'],
  report?: (done: number) => void,
) {
  const added = await freshContent(rows, upToDate);
  const replaced: ContentRow[] = [];
  for (let at = 0; at < added.length; at += BATCH) {
    const batch = added.slice(at, at + BATCH);
    const before = await db.content.bulkGet(batch.map(keyOf));
    replaced.push(...before.filter((row) => row !== undefined));
    await db.content.bulkPut(batch);
    report?.((at + batch.length) / added.length);
  }
  return { added, replaced };
}

export const putContent: typeof mergeContent = (...given) =>
  write(async () => {
    const merged = await mergeContent(...given);
    await changeDeviceMeta(({ unsaved }) => ({
      unsaved: unsaved + merged.added.filter(({ isHomebrew }) => isHomebrew).length,
    }));
    return merged;
  });

export const swapContent = (going: readonly ContentRow[], coming: readonly ContentRow[]) =>
  write(async () => {
    await db.content.bulkDelete(going.map(keyOf));
    await db.content.bulkPut(coming);
  });
