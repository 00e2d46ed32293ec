import { useEffect, useState } from 'react';
import { GAMES } from '@/games/registry';
import { unique } from '@/rules/core/collections';
import { NOT_LOADED } from '@/stores/chunk';
import { loadContent } from '@/stores/content';
import { importAll, type Importer, type Incoming, type Outcome } from '@/stores/importing';
import { showAlert } from '@/stores/notices';
import { useSheetsStore } from '@/stores/sheets';
import { dispatchIn } from '../dispatch-in';

export const loadImporters = (): Promise<Importer[]> =>
  Promise.all(
    GAMES.flatMap(({ id, packs }) =>
      packs ? [packs.load().then((loaded) => ({ game: id, ...loaded }))] : [],
    ),
  );

export function useImporters(): Importer[] {
  const [importers, setImporters] = useState<Importer[]>([]);
  useEffect(() => void loadImporters().then(setImporters, () => showAlert(NOT_LOADED)), []);
  return importers;
}

/** Imports, then lets each game give the new text to the characters that it already has. */
export async function runImport(files: readonly Incoming[], asCopy: boolean): Promise<Outcome[]> {
  const outcomes = await importAll(files, await loadImporters().catch(() => []), asCopy);
  for (const { game, packs } of unique(outcomes.flatMap(({ packFor }) => packFor ?? []))) {
    for (const action of packs.attach(useSheetsStore.getState(), await loadContent(game)))
      await dispatchIn(game, () => action);
  }
  return outcomes;
}
