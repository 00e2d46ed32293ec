import { sameData } from '@/rules/core/collections';
import type { ContentRow } from '@/rules/core/content';
import { db } from './database';

const keyOf = ({ game, pack, kind, id }: ContentRow) => [game, pack, kind, id];

export const contentOf = (game: string) => db.content.where('game').equals(game).toArray();

export const allContent = () => db.content.toArray();

/** Keeps the later of two copies. Resolves to the rows that were new, or that differed. */
export function putContent(rows: readonly ContentRow[]): Promise<ContentRow[]> {
  return db.transaction('rw', db.content, async () => {
    const stored = await db.content.bulkGet(rows.map(keyOf));
    const newer = rows.filter((row, at) => {
      const old = stored[at];
      return !old || (old.time <= row.time && !sameData(old.data, row.data));
    });
    await db.content.bulkPut(newer);
    return newer;
  });
}

export const deleteContent = (rows: readonly ContentRow[]) =>
  db.content.bulkDelete(rows.map(keyOf));
