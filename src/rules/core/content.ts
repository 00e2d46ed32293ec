import * as v from 'valibot';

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

export const PACK_FORMAT = 1;

/** Tableside's own pack file. */
export const packFile = (game: string, name: string, rows: readonly ContentRow[]) => ({
  app: 'tableside',
  kind: 'pack',
  format: PACK_FORMAT,
  game,
  name,
  records: rows.map(({ kind, data }) => ({ kind, data })),
});
