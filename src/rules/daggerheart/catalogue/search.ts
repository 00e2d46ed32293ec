import { searchKey } from '../../core/words';
import type { Catalogue, Listed, Records } from './records';

export const SEARCHED = [
  'card',
  'feature',
  'weapon',
  'armor',
  'item',
  'adversary',
  'environment',
] as const;
export type Searched = (typeof SEARCHED)[number];

function wordsOf({ kind, record }: Listed<Searched>): string[] {
  switch (kind) {
    case 'adversary':
    case 'environment':
      return [record.type, `tier ${record.tier}`, ...record.features.map(({ name }) => name)];
    case 'weapon':
    case 'armor':
      return [record.featureName, `tier ${record.tier}`];
    case 'card':
      return [record.card?.domain ?? '', `level ${record.card?.level ?? ''}`];
    default:
      return [];
  }
}

const listedOf = <K extends Searched>(
  catalogue: { [Key in K]: Records[Key][] },
  kind: K,
): Listed<K>[] => catalogue[kind].map((record) => ({ kind, record }));

/** Every word must be found, whatever its case or accents. Matches in the name come first. */
export function search(
  catalogue: Catalogue,
  kinds: readonly Searched[],
  query: string,
): Listed<Searched>[] {
  const words = searchKey(query).match(/(?:tier|level) \d+|\S+/g) ?? [];
  const has = (text: string) =>
    words.every((word) =>
      / \d+$/.test(word) ? `${text} `.includes(`${word} `) : text.includes(word),
    );
  const all = kinds.flatMap((kind) => listedOf(catalogue, kind));
  const isNamed = ({ record }: Listed<Searched>) => has(record.id);
  const isDescribed = (found: Listed<Searched>) =>
    has(searchKey([found.record.name, ...wordsOf(found), found.record.text].join(' ')));
  return [...all.filter(isNamed), ...all.filter((found) => !isNamed(found) && isDescribed(found))];
}
