import { packs } from '@/formats/daggerheart';
import type { Reading } from '@/formats/pack-rules';
import { partsOf } from '@/formats/text/parts';
import type { ContentRow } from '@/rules/core/content';

/** Reads text as the importer does. Anything else is written as JSON first. */
export async function read(file: unknown, fileName = '') {
  const text = typeof file === 'string' ? file : JSON.stringify(file);
  return packs.read(await partsOf(text), fileName, () => undefined);
}

export const dataIn = async (file: unknown) => (await read(file))?.records.map(({ data }) => data);

export const rowsOf = ({ records }: Reading): ContentRow[] =>
  records.map((record) => ({ ...record, game: 'daggerheart', pack: 'Test', time: 1 }));
