import * as v from 'valibot';
import { refuse, tryRule, type Result } from '@/rules/core/action/refusal';
import { contentRowSchema, type ContentRow } from '@/rules/core/content';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import type { Entry } from '@/rules/core/journal/entry';
import { sortOut } from '@/rules/core/journal/entry-schema';
import { many, maybe } from '@/rules/core/sheet/schema';
import { NOT_OURS } from './limits';

// The backup file: see docs/data.md.

export const BACKUP_FORMAT = 1;

export const portraitSchema = v.object({
  id: v.string(),
  image: v.pipe(v.string(), v.regex(/^data:image\/(?:webp|jpeg|png);base64,[\w+/=]*$/)),
});
export type Portrait = v.InferOutput<typeof portraitSchema>;

const headerSchema = v.object({
  app: v.literal('tableside'),
  kind: v.literal('backup'),
  format: v.number(),
});

const fileSchema = v.object({
  ...headerSchema.entries,
  made: v.string(),
  /** For a character taken from a table: who it was there, and the last entry that it had seen. */
  takenFrom: maybe(v.object({ sheet: sheetIdSchema, entry: v.string() })),
  erased: v.array(sheetIdSchema),
  /** The tables at which the device that made it was a player's. */
  joined: many(sheetIdSchema),
  content: v.array(v.unknown()),
  portraits: v.array(v.unknown()),
  damaged: v.array(v.unknown()),
  entries: v.array(v.unknown()),
});

export type BackupFile = v.InferOutput<typeof fileSchema>;

export interface Backup extends BackupFile {
  entries: Entry[];
  content: ContentRow[];
  portraits: Portrait[];
}

export const emptyBackup = (made: string): Backup => ({
  app: 'tableside',
  kind: 'backup',
  format: BACKUP_FORMAT,
  made,
  takenFrom: null,
  erased: [],
  joined: [],
  content: [],
  portraits: [],
  damaged: [],
  entries: [],
});

/** Told from its first lines, before any time is spent on the rest: only a backup may be very long. */
export function startsLikeBackup(text: string): boolean {
  const start = text.slice(0, 2000);
  return /"app"\s*:\s*"tableside"/.test(start) && !/"kind"\s*:\s*"pack"/.test(start);
}

export const isBackup = (data: unknown) => v.is(headerSchema, data);

/** Anything in it that cannot be read joins the damaged. It does not cost the user the rest. */
export function readBackup(data: unknown): Result<Backup> {
  return tryRule(() => {
    if (!v.is(headerSchema, data)) refuse(NOT_OURS);
    if (data.format > BACKUP_FORMAT)
      refuse(
        `It was made by a newer Tableside (format ${data.format}). Update the app, and try again.`,
      );
    const parsed = v.safeParse(fileSchema, data, { abortEarly: true });
    if (!parsed.success)
      refuse(
        `It is a backup, but its “${v.getDotPath(parsed.issues[0]) ?? ''}” is missing or damaged.`,
      );
    const file = parsed.output;
    const { entries, damaged } = sortOut(file.entries);
    const content = file.content.filter((row) => v.is(contentRowSchema, row));
    const portraits = file.portraits.filter((portrait) => v.is(portraitSchema, portrait));
    const kept = new Set<unknown>([...content, ...portraits]);
    const unreadable = [...file.content, ...file.portraits].filter((each) => !kept.has(each));
    return {
      ...file,
      entries,
      content,
      portraits,
      damaged: [...file.damaged, ...damaged, ...unreadable],
    };
  });
}
