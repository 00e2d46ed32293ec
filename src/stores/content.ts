import { HOMEBREW, type ContentRow } from '@/rules/core/content';
import { allContent, contentOf, putContent, swapContent } from '@/storage/content';
import { useStored } from './reading';
import { saveOrSay } from './saving';

export const useContent = (game: string) => useStored(() => contentOf(game), game);

export const useAllContent = () => useStored(allContent);

export const loadContent = contentOf;

export const saveHomebrew = (game: string, record: Pick<ContentRow, 'kind' | 'id' | 'data'>) =>
  saveOrSay(() =>
    putContent([{ ...record, game, pack: HOMEBREW, isHomebrew: true, time: Date.now() }]),
  );

export const removeContent = (rows: readonly ContentRow[]) =>
  saveOrSay(() => swapContent(rows, []));

export const restoreContent = (rows: readonly ContentRow[]) => saveOrSay(() => putContent(rows));
