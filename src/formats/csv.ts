import type { Die } from '@/rules/core/dice/dice';
import type { Thread } from '@/rules/core/journal/thread';
import { nameOf, type Sheets } from '@/rules/core/sheet/sheet';

/** A spreadsheet runs a cell that starts like a formula, so an apostrophe keeps it text. */
function cell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const HEADINGS = ['Time', 'Game', 'Table', 'Who', 'Roll', 'Dice', 'Total', 'Result', 'Undone'];

const formatDie = ({ label, sides, face, dropped }: Die) =>
  `${label === `d${sides}` ? '' : `${label} `}d${sides}: ${face}${dropped ? ' (dropped)' : ''}`;

/** One line for each roll, oldest first. The byte-order mark makes Excel read it as UTF-8. */
export function rollsAsCsv(
  sheets: Sheets,
  threads: readonly Thread[],
  formatTime: (time: number) => string,
): string {
  const rows = threads
    .toSorted((a, b) => (a.order < b.order ? -1 : 1))
    .flatMap(({ time, game, host, rolls, undone }) => {
      const table = sheets.get(host)?.kind === 'table' ? nameOf(sheets.get(host)) : '';
      return rolls.map(({ who, title, dice, total, verdict }) => [
        ...[formatTime(time), game, table, who, title],
        ...[dice.map(formatDie).join('; '), total, verdict, undone ? 'yes' : 'no'],
      ]);
    });
  return `\uFEFF${[HEADINGS, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
