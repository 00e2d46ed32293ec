import type { Brand } from 'valibot';

// Every id is a string when stored. The brands keep one kind from being passed as another.

export type SheetId = string & Brand<'SheetId'>;
export type ThreadId = string & Brand<'ThreadId'>;
export type EntryId = string & Brand<'EntryId'>;

/** A log has the id of a sheet in it: its table, its lone character, or its owner's notes. */
export type LogId = SheetId;

// For an id that is new, or that comes from outside, such as from the address bar.
export const toSheetId = (id: string) => id as SheetId;
export const toThreadId = (id: string) => id as ThreadId;
export const toEntryId = (id: string) => id as EntryId;
