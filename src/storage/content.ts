import { groupBy, sameData } from '@/rules/core/collections';
import type { ContentRow, PackRules } from '@/rules/core/content';
import { changeDeviceMeta, db } from './database';
import { write } from './writing';

const keyOf = ({ game, pack, kind, id }: ContentRow) => [game, pack, kind, id];

export const contentOf = (game: string) => db.content.where('game').equals(game).toArray();

export const allContent = () => db.content.toArray();

/** Keeps the later of two copies, and nothing that another pack already holds. Resolves to the rows that were new, or that differed. */
export async function mergeContent(
  rows: readonly ContentRow[],
  upToDate?: PackRules['upToDate'],
): Promise<ContentRow[]> {
  const held = groupBy(await allContent(), ({ game, kind, id, isHomebrew }) =>
    [game, kind, id, isHomebrew].join(),
  );
  const newer = rows.filter(({ game, kind, id, isHomebrew, pack, time, data }) => {
    const copies = held.get([game, kind, id, isHomebrew].join()) ?? [];
    return !copies.some(
      (old) =>
        sameData(upToDate?.(old) ?? old.data, data) || (old.pack === pack && old.time > time),
    );
  });
  await db.content.bulkPut(newer);
  return newer;
}

export const putContent = (rows: readonly ContentRow[], upToDate?: PackRules['upToDate']) =>
  write(async () => {
    const newer = await mergeContent(rows, upToDate);
    await changeDeviceMeta(({ unsaved }) => ({
      unsaved: unsaved + newer.filter(({ isHomebrew }) => isHomebrew).length,
    }));
    return newer;
  });

export const deleteContent = (rows: readonly ContentRow[]) =>
  write(() => db.content.bulkDelete(rows.map(keyOf)));
