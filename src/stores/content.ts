import { useLiveQuery } from 'dexie-react-hooks';
import { HOMEBREW, type ContentRow, type PackReading, type PackRules } from '@/rules/core/content';
import { allContent, contentOf, deleteContent, putContent } from '@/storage/content';
import { saveOrSay } from './saving';

export const useContent = (game: string) => useLiveQuery(() => contentOf(game), [game]);

export const useAllContent = () => useLiveQuery(allContent, []);

/** Stores what a game read from a file. Resolves to the rows that were not there already. */
export function storePack(
  game: string,
  { pack, isHomebrew, records }: PackReading,
  upToDate?: PackRules['upToDate'],
) {
  const time = Date.now();
  return putContent(
    records.map((record) => ({ ...record, game, pack, isHomebrew, time })),
    upToDate,
  );
}

export const loadContent = contentOf;

export const saveHomebrew = (game: string, record: PackReading['records'][number]) =>
  saveOrSay(() =>
    storePack(game, { pack: HOMEBREW, isHomebrew: true, records: [record], skipped: [] }),
  );

export const removeContent = (rows: readonly ContentRow[]) => saveOrSay(() => deleteContent(rows));

export const restoreContent = (rows: readonly ContentRow[]) => saveOrSay(() => putContent(rows));
