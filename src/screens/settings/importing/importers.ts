import { useEffect, useState } from 'react';
import { GAMES } from '@/games/registry';
import { groupBy } from '@/rules/core/collections';
import { plural } from '@/rules/core/numbers';
import { listed } from '@/rules/core/words';
import { NOT_LOADED } from '@/stores/chunk';
import type { Importer } from '@/stores/importing/reading';
import { showAlert } from '@/stores/notices';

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

const MOST_KINDS = 2;

/** Short enough for a button: with many kinds, "1 character and 40 records". */
export function countBriefly(importer: Importer, all: readonly { kind: string }[]): string {
  const kinds = groupBy(all, ({ kind }) => kind);
  if (kinds.size <= MOST_KINDS) return countKinds(importer, all);
  const characters = kinds.get('character')?.length ?? 0;
  const records = plural(all.length - characters, 'record');
  return characters > 0 ? `${plural(characters, 'character')} and ${records}` : records;
}

/** "1 character, 2 weapons and 1 class" */
export const countKinds = ({ packs }: Importer, all: readonly { kind: string }[]) =>
  listed(
    [...groupBy(all, ({ kind }) => kind)].map(([kind, { length }]) =>
      kind === 'character' ? plural(length, kind) : packs.count(kind, length),
    ),
  );
