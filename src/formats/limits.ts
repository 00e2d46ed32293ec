import { refuse } from '@/rules/core/action/refusal';

// What an import refuses: see docs/data.md.

export const MEGABYTE = 1024 * 1024;

export const MAX_BACKUP = 200 * MEGABYTE;
export const MAX_PACK = 20 * MEGABYTE;
/** One YAML document, which is read in one go, and far more slowly than JSON. */
export const MAX_YAML = 2 * MEGABYTE;
export const MAX_RECORDS = 20_000;
export const MAX_CHARACTERS = 100;
/** One passage of another tool's text, from which markup is taken. */
export const MAX_PASSAGE = 20_000;
export const MAX_DEPTH = 64;

export const NOT_OURS =
  'It is not a Tableside backup, and holds no stat block, record or character that Tableside knows.';

export const TOO_DEEP = `It is nested more than ${MAX_DEPTH} levels deep, which no backup or pack is.`;

export function requireSize(bytes: number, limit: number, what: string): void {
  if (bytes > limit) refuse(`It is over ${limit / MEGABYTE} MB, the most for ${what}.`);
}

export function requireFew(count: number, limit: number, what: string): void {
  if (count > limit)
    refuse(`It has over ${limit.toLocaleString('en')} ${what}, the most for one file. Split it.`);
}

/** Whatever walks the data later can then recurse. */
export function shallow(data: unknown, depth = 0): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (depth >= MAX_DEPTH) refuse(TOO_DEEP);
  for (const part of Object.values(data)) shallow(part, depth + 1);
  return data;
}
