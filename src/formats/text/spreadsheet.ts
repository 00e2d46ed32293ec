import Papa from 'papaparse';
import { refuse } from '@/rules/core/action/refusal';
import { MAX_RECORDS, requireFew } from '../limits';
import type { Raw } from '../raw';

/** A spreadsheet puts an apostrophe before +2, so that it is not a formula. */
const cellOf = (cell = '') => cell.trim().replace(/^'(?=[+\-=])/, '');

/** An empty row, or the rule under a Markdown table's header. */
const isBlank = (row: readonly string[]) => row.every((cell) => /^[\s:-]*$/.test(cell));

const isTotal = (row: readonly string[]) => /^(?:grand )?totals?:?$/i.test(row[0]?.trim() ?? '');

/** Each row under the first, by its heading. The library finds the separator. */
export function parseSpreadsheet(text: string): Raw[] {
  const { data, errors } = Papa.parse<string[]>(text, {
    skipEmptyLines: 'greedy',
    preview: 3 * MAX_RECORDS,
  });
  const [headings = [], ...rows] = data.filter((row) => !isBlank(row) && !isTotal(row));
  requireFew(rows.length, MAX_RECORDS, 'records');
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed)
    refuse(`A quotation mark in row ${(unclosed.row ?? 0) + 1} is never closed. Is it cut off?`);
  return rows.map((row) =>
    Object.fromEntries(headings.map((heading, at) => [heading.trim(), cellOf(row[at])])),
  );
}
