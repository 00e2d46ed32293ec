import * as v from 'valibot';

// Apart from ids.ts, so that the first screen loads without valibot.

export const sheetIdSchema = v.pipe(v.string(), v.brand('SheetId'));
export const threadIdSchema = v.pipe(v.string(), v.brand('ThreadId'));
