import * as v from 'valibot';

// Every id is a string when stored. The brands keep one kind from being passed as another.

export const sheetIdSchema = v.pipe(v.string(), v.brand('SheetId'));
export const threadIdSchema = v.pipe(v.string(), v.brand('ThreadId'));
const entryIdSchema = v.pipe(v.string(), v.brand('EntryId'));

export type SheetId = v.InferOutput<typeof sheetIdSchema>;
export type ThreadId = v.InferOutput<typeof threadIdSchema>;
export type EntryId = v.InferOutput<typeof entryIdSchema>;

/** A log has the id of a sheet in it: its table, its lone character, or its owner's notes. */
export type LogId = SheetId;

// For an id that is new, or that comes from outside, such as from the address bar.
export const toSheetId = (id: string) => v.parse(sheetIdSchema, id);
export const toThreadId = (id: string) => v.parse(threadIdSchema, id);
export const toEntryId = (id: string) => v.parse(entryIdSchema, id);
