import type { FoundRecord, PackRules } from '@/formats/pack-rules';
import type { ContentRow } from '@/rules/core/content';
import { freshContent, putContent, swapContent } from '@/storage/content';
import type { Report } from '../work';

// The second half of an import: its records go into the library.

interface Records {
  game: string;
  packs: PackRules;
  pack: string;
  records: readonly FoundRecord[];
}

/** With so many built-in names, it is an edition of the book, and not someone's changes to a few. */
const AN_EDITION = 12;

/** Whether the file's figures should stand against the built-in ones, until the user says. */
export const suggestsOwnFigures = ({ records }: Pick<Records, 'records'>) =>
  records.filter(({ isBuiltIn }) => isBuiltIn).length < AN_EDITION &&
  records.some(({ differences }) => differences.length > 0);

/** A copy of a built-in record only lends its text, unless it is stored as homebrew. */
export function rowsOf(
  { game, pack, records }: Omit<Records, 'packs'>,
  asWritten: boolean,
): ContentRow[] {
  const time = Date.now();
  return records.map(({ kind, id, data, isHomebrew, differences }) => ({
    ...{ game, pack, kind, id, data, time },
    isHomebrew: isHomebrew || (asWritten && differences.length > 0),
  }));
}

export const freshAmong = (found: Records) =>
  freshContent(rowsOf(found, suggestsOwnFigures(found)), found.packs.upToDate);

/** Resolves to a function that puts the library back as it was. */
export async function storeRecords(found: Records, asWritten: boolean, report?: Report) {
  const { added, replaced } = await putContent(
    rowsOf(found, asWritten),
    found.packs.upToDate,
    report,
  );
  return () => swapContent(added, replaced);
}
