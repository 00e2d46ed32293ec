import { groupBy } from '@/rules/core/collections';
import { searchKey } from '@/rules/core/words';
import { describeRules } from '../abilities/wording/abilities';
import { rulesOfFoeFeature } from '../foes/foe-features';
import type { Catalogue, Listed, Records } from './records';

export const SEARCHED = [
  'card',
  'feature',
  'beastform',
  'weapon',
  'armor',
  'item',
  'adversary',
  'environment',
] as const;
export type Searched = (typeof SEARCHED)[number];

const deedsOf = ({ name, features }: Records['adversary' | 'environment']) =>
  features
    .flatMap((each) => [each.name, each.text, ...describeRules(rulesOfFoeFeature(each, name))])
    .join(' ');

function wordsOf({ kind, record }: Listed<Searched>): string[] {
  switch (kind) {
    case 'adversary':
    case 'environment':
      return [record.type, `tier ${record.tier}`, deedsOf(record)];
    case 'weapon':
    case 'armor':
      return [record.featureName, `tier ${record.tier}`];
    case 'card':
      return [record.card?.domain ?? '', `level ${record.card?.level ?? ''}`];
    default:
      return [];
  }
}

const allWords = new WeakMap<object, string>();

/** Wording every feature takes too long to do at each key. */
function allWordsOf(found: Listed<Searched>): string {
  const { record } = found;
  const words =
    allWords.get(record) ?? searchKey([record.name, ...wordsOf(found), record.text].join(' '));
  allWords.set(record, words);
  return words;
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
  const rankOf = (found: Listed<Searched>) => {
    const { id } = found.record;
    if (id === searchKey(query)) return -1;
    if (words.every((word) => ` ${id}`.includes(` ${word}`))) return 0;
    return has(id) ? 1 : has(allWordsOf(found)) ? 2 : null;
  };
  const ranked = groupBy(all, rankOf);
  return ([-1, 0, 1, 2] as const).flatMap((rank) => ranked.get(rank) ?? []);
}
