import type { SheetId } from '../ids';
import { applyEffect, type Applied } from '../sheet/effect';
import type { Sheet, Sheets } from '../sheet/sheet';
import { FORMAT, orderOf, sheetsTouchedBy, type Entry } from './entry';
import { liveAcross } from './liveness';

/** Applies what one entry does to one sheet. No game code runs, so history cannot be rewritten. */
export function applyEntry(before: Sheet | undefined, id: SheetId, entry: Entry): Applied {
  // A newer format's effects may mean anything, so the sheet only notes that it has seen one.
  if (entry.format > FORMAT) return { sheet: touchedBy(before, entry), whole: true };

  const { game, gameVersion, format, log, device } = entry;
  let sheet = before;
  let whole = true;
  for (const [index, effect] of entry.effects.entries()) {
    if (effect.sheet !== id) continue;
    const order = `${orderOf(entry)}:${String(index).padStart(4, '0')}`;
    const applied = applyEffect(sheet, effect, { game, gameVersion, format, log, device, order });
    sheet = applied.sheet;
    whole &&= applied.whole;
  }
  return { sheet: touchedBy(sheet, entry), whole };
}

function touchedBy(sheet: Sheet | undefined, entry: Entry): Sheet | undefined {
  if (sheet?.log !== entry.log) return sheet;
  return {
    ...sheet,
    format: Math.max(sheet.format, entry.format),
    gameVersion: Math.max(sheet.gameVersion, entry.gameVersion),
  };
}

/** `isWhole` is false if an effect found no sheet, no item, or too little to pay its cost. */
export function applyEntries(before: Sheets, entries: readonly Entry[]) {
  const sheets = new Map(before);
  let isWhole = true;
  for (const entry of entries) {
    for (const id of sheetsTouchedBy(entry)) {
      const { sheet, whole } = applyEntry(sheets.get(id), id, entry);
      isWhole &&= whole;
      if (sheet) sheets.set(id, sheet);
      else sheets.delete(id);
    }
  }
  return { sheets, isWhole };
}

/** Every sheet from the journal alone, whatever order its entries come in. The caches must agree. */
export const rebuild = (journal: readonly Entry[]) =>
  applyEntries(new Map(), liveAcross(journal)).sheets;
