import Papa from 'papaparse';
import { refuse } from '@/rules/core/action/refusal';
import { MAX_RECORDS, requireFew } from '../limits';
import type { Raw } from '../raw';

/** A spreadsheet puts an apostrophe before +2, so that it is not a formula. */
const cellOf = (cell = '') => cell.trim().replace(/^'(?=[+\-=])/, '');

/** An empty row, or the rule under a Markdown table's header. */
const isBlank = (row: readonly string[]) => row.every((cell) => /^[\s:-]*$/.test(cell));

const isTotal = (row: readonly string[]) => /^(?:grand )?totals?:?$/i.test(row[0]?.trim() ?? '');

/** Each row under the first, by its heading. The library finds the separator, unless it is given. */
export function parseSpreadsheet(text: string, delimiter?: string): Raw[] {
  const kept: string[][] = [];
  Papa.parse<string[]>(text, {
    delimiter,
    skipEmptyLines: 'greedy',
    // Its fast mode splits the whole file, once for each separator that it tries.
    fastMode: false,
    step: ({ data: row, errors }) => {
      if (errors.some(({ code }) => code === 'MissingQuotes'))
        refuse(`A quotation mark in row ${kept.length + 1} is never closed. Is it cut off?`);
      if (!isBlank(row) && !isTotal(row)) kept.push(row);
      requireFew(kept.length - 1, MAX_RECORDS, 'records');
    },
  });
  const [headings = [], ...rows] = kept;
  // A long sheet repeats its headings.
  const records = rows.filter((row) => row.some((cell, at) => cell !== headings[at]));
  return records.map((row) =>
    Object.fromEntries(headings.map((heading, at) => [heading.trim(), cellOf(row[at])])),
  );
}

const HEADING_OR_TABLE = /^(#+) (.*)|(?:^ *\|.*\n?)+/gm;

/** A note's tables, each under the headings that it stands below, which may say its tier. */
export function parseTables(text: string): Raw[] {
  const headings: string[] = [];
  const tables: Raw[] = [];
  for (const [table, level, heading = ''] of text.matchAll(HEADING_OR_TABLE)) {
    if (level) {
      headings.length = level.length - 1;
      headings.push(heading);
    } else tables.push({ [`Under ${headings.join(' ')}`]: parseSpreadsheet(table, '|') });
  }
  return tables;
}
