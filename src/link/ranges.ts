import * as v from 'valibot';
import { groupBy } from '@/rules/core/collections';
import { hashOf } from '@/rules/core/hash';
import { orderOf, type Entry } from '@/rules/core/journal/entry';
import { clamp, sum } from '@/rules/core/numbers';
import { END_OF_TIME } from '@/storage/database';

// How two devices find what one of them lacks, without listing every id. The asker describes its
// log as fingerprinted ranges, and is sent the entries of the ranges that differ.

/** Each runs from the end of the one before. All that follows the last is missing from the asker. */
export const rangesSchema = v.array(v.object({ upTo: v.string(), print: v.number() }));
type Ranges = v.InferOutput<typeof rangesSchema>;

const RANGE_SIZE = { min: 8, max: 256 };
const PAGE = { entries: 1000, characters: 1_000_000 };

/** A sum, so that order does not matter and one more entry is one addition. */
export const fingerprint = (entries: readonly Entry[]) => sum(entries.map(({ id }) => hashOf(id)));

/** `log` is in order. Recent ranges are short, since that is where logs mostly differ. */
export function rangesOf(log: readonly Entry[], after: string): Ranges {
  const rest = log.filter((entry) => orderOf(entry) > after);
  const ranges: Ranges = [];
  for (let start = 0; start < rest.length;) {
    const size = clamp(Math.floor((rest.length - start) / 4), RANGE_SIZE.min, RANGE_SIZE.max);
    const range = rest.slice(start, (start += size));
    const last = range.at(-1);
    if (last) ranges.push({ upTo: orderOf(last), print: fingerprint(range) });
  }
  return ranges;
}

/** The entries that the asker may lack, oldest first. */
export function differing(log: readonly Entry[], after: string, ranges: Ranges): Entry[] {
  let range = 0;
  const byRange = groupBy(
    log.filter((entry) => orderOf(entry) > after),
    (entry) => {
      while (orderOf(entry) > (ranges[range]?.upTo ?? END_OF_TIME)) range++;
      return range;
    },
  );
  return [...byRange].flatMap(([at, entries]) =>
    fingerprint(entries) === ranges[at]?.print ? [] : entries,
  );
}

/** As many of the first entries as go in one message. */
export function firstPage(entries: readonly Entry[]): Entry[] {
  let characters = 0;
  const page = entries.slice(0, PAGE.entries);
  const end = page.findIndex(
    (entry) => (characters += JSON.stringify(entry).length) > PAGE.characters,
  );
  return end < 0 ? page : page.slice(0, Math.max(1, end));
}
