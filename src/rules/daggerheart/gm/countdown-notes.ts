import type { Intent, SheetState } from '@/rules/core/action/action';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { defineSheet } from '@/rules/core/sheet/define-sheet';
import { maybe, text, type Named } from '@/rules/core/sheet/schema';
import { tables, type Countdown, type Table } from './table';

// A countdown ticks on the table's sheet, since players' rolls tick it. What it is for can stay in the GM's private log.

/** Each has the id of its countdown. */
export const countdownNotes = defineSheet('countdown-note', {
  name: text(),
  /** The adversary or environment that started it. */
  owner: maybe(sheetIdSchema),
});

export const noteOf = (gameState: SheetState, { id }: Countdown) =>
  countdownNotes.find(gameState, toSheetId(id));

export const isSecret = ({ name }: Countdown) => name === '';

/** On a player's device, a secret one has none. */
export const countdownName = (gameState: SheetState, countdown: Countdown) =>
  countdown.name || (noteOf(gameState, countdown)?.name ?? '');

/** The one that this feature started. */
export const countdownOf = (gameState: SheetState, table: Table, owner: SheetId, feature: Named) =>
  table.countdowns.findLast((countdown) => {
    const note = noteOf(gameState, countdown);
    return note?.owner === owner && note.name === feature.name;
  });

export const dropCountdown = (
  gameState: SheetState,
  table: Table,
  countdown: Countdown,
): Intent[] => {
  const note = noteOf(gameState, countdown);
  return [tables.on(table).drop(countdown), ...(note ? [countdownNotes.on(note).remove()] : [])];
};
