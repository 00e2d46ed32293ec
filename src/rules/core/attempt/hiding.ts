import * as v from 'valibot';
import { nameOf, type Parts } from '../sheet/sheet';

// The GM can hide a foe. Its name then enters no shared log.

/** For every kind of foe's sheet. */
export const foeEntries = { isHidden: v.optional(v.boolean()) };

export const isHidden = (sheet: Parts | undefined) => sheet?.fields.isHidden === true;

export const UNSEEN = 'Something unseen';
export const UNSEEN_MOVE = 'A move from hiding';

export const publicNameOf = (sheet: Parts | undefined) =>
  isHidden(sheet) ? UNSEEN : nameOf(sheet);
