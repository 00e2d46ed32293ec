import { refuse } from '../action/refusal';
import type { Entry } from '../journal/entry';
import type { Sheets } from '../sheet/sheet';

/** The largest sealed entry that a linked device accepts. */
export const MAX_ENTRY_BYTES = 256 * 1024;

/** Room for the seal. */
const MAX_PLAIN_BYTES = MAX_ENTRY_BYTES - 1024;

/** An entry that cannot be sent would leave the other devices with a different sheet for good. */
export function refuseIfUnsendable(sheets: Sheets, entry: Entry): void {
  if (sheets.get(entry.log)?.kind !== 'table') return;
  const { length } = new TextEncoder().encode(JSON.stringify(entry));
  if (length <= MAX_PLAIN_BYTES) return;
  const [size, limit] = [length, MAX_PLAIN_BYTES].map((bytes) => Math.ceil(bytes / 1000));
  refuse(
    `That is ${size} kB, and a change at a table can be ${limit} kB at most. Shorten the longest text, or keep it in Notes.`,
  );
}
