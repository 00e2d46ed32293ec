import * as v from 'valibot';
import type { SheetState } from './action/action';
import type { Move } from './action/move';

// Content is what characters and encounters are made from. It is kept apart from the journal.

export const HOMEBREW = 'Homebrew';

/** One record of one pack. Its game parses `data`. */
export const contentRowSchema = v.object({
  game: v.string(),
  pack: v.string(),
  kind: v.string(),
  id: v.string(),
  /** Written by a user, so it replaces a built-in record and does not only lend it text. */
  isHomebrew: v.boolean(),
  /** Of two copies, the later is kept. */
  time: v.number(),
  data: v.unknown(),
});
export type ContentRow = v.InferOutput<typeof contentRowSchema>;

/** What a game made of one file. */
export interface PackReading {
  pack: string;
  isHomebrew: boolean;
  records: Pick<ContentRow, 'kind' | 'id' | 'data'>[];
  /** Each record that was left out, by name, with the reason. */
  skipped: string[];
}

/** A public set of files that can be fetched in place of choosing them. */
export interface PackSource {
  name: string;
  addresses: string[];
}

export interface PackRules {
  /** Null if the data is in none of this game's formats. */
  read: (data: unknown) => PackReading | null;
  /** A stored record, with the defaults of any parts that have been added since. */
  upToDate: (row: ContentRow) => unknown;
  /** "129 adversaries" */
  count: (kind: string, count: number) => string;
  /** What new content means for the sheets that are already there. */
  attach: (gameState: SheetState, rows: readonly ContentRow[]) => Move[];
  sources: readonly PackSource[];
}

export const PACK_FORMAT = 1;

/** Tableside's own pack file. */
export const packFileSchema = v.object({
  app: v.literal('tableside'),
  kind: v.literal('pack'),
  format: v.number(),
  game: v.string(),
  name: v.string(),
  records: v.array(v.unknown()),
});

export const packFile = (
  game: string,
  name: string,
  rows: readonly ContentRow[],
): v.InferOutput<typeof packFileSchema> => ({
  app: 'tableside',
  kind: 'pack',
  format: PACK_FORMAT,
  game,
  name,
  records: rows.map(({ kind, data }) => ({ kind, data })),
});
