import { groupBy } from '../collections';
import type { SheetId } from '../ids';
import { applyEffect, type Applied } from '../sheet/effect';
import type { Sheet } from '../sheet/sheet';
import { FORMAT, inOrder, orderOf, sheetsTouchedBy, type Entry } from './entry';
import { liveEntries } from './liveness';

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

/** Every sheet from the journal alone, whatever order its entries come in. The caches must agree. */
export function rebuild(journal: readonly Entry[]): Map<SheetId, Sheet> {
  const threads = [...groupBy(journal, (entry) => entry.thread).values()];
  const sheets = new Map<SheetId, Sheet>();
  for (const entry of inOrder(threads.flatMap(liveEntries))) {
    for (const id of sheetsTouchedBy(entry)) {
      const { sheet } = applyEntry(sheets.get(id), id, entry);
      if (sheet) sheets.set(id, sheet);
      else sheets.delete(id);
    }
  }
  return sheets;
}
