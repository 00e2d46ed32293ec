import { createContext, use } from 'react';
import { create } from 'zustand';
import type { SheetState } from '@/rules/core/action/action';
import type { LogId, SheetId, ThreadId } from '@/rules/core/ids';
import { sheetsIn, type Sheets } from '@/rules/core/sheet/sheet';
import type { Written } from '@/storage/append';
import type { SheetRow } from '@/storage/database';

interface SheetsState {
  sheets: Sheets;
  /** The cache rows that they came from. */
  rows: ReadonlyMap<SheetId, SheetRow>;
  /** The journal's revision that they show. */
  revision: number;
  isLoaded: boolean;
  /** Why the database could not be read. */
  failure: string | null;
  /** How many stored sheets have lost their shape. */
  damaged: number;
}

/** Every character, table and foe on this device, as last stored. */
export const useSheetsStore = create<SheetsState>(() => ({
  sheets: new Map(),
  rows: new Map(),
  revision: -1,
  isLoaded: false,
  damaged: 0,
  failure: null,
}));

export function applySheets(written: Written['sheets'], revision: number): void {
  useSheetsStore.setState((state) => {
    if (written.size === 0) return { revision };
    const rows = new Map(state.rows);
    const sheets = new Map(state.sheets);
    for (const [id, row] of written) {
      if (row) {
        rows.set(id, row);
        sheets.set(id, row.sheet);
      } else {
        rows.delete(id);
        sheets.delete(id);
      }
    }
    return { rows, sheets, revision };
  });
}

export function replaceSheets(stored: SheetRow[], revision: number, damaged: number): void {
  const shown = useSheetsStore.getState().rows;
  // An unchanged sheet keeps its identity, so it is not parsed again.
  const rows = stored.map((row) => {
    const known = shown.get(row.id);
    return known?.revision === row.revision ? known : row;
  });
  useSheetsStore.setState({
    rows: new Map(rows.map((row) => [row.id, row])),
    sheets: new Map(rows.map(({ id, sheet }) => [id, sheet])),
    revision,
    damaged,
    isLoaded: true,
    failure: null,
  });
}

/** Set for a part of the screen that may be painted a frame after the rest: see `Lagging`. */
export const LaggingSheets = createContext<Sheets | null>(null);

/** The sheets, in the shape that the rules read. */
export function useGameState(): SheetState {
  const lagging = use(LaggingSheets);
  return { sheets: useSheetsStore((state) => lagging ?? state.sheets) };
}

/** The characters at a table, or a lone character. */
export const useParty = (log: LogId) => sheetsIn(useGameState().sheets, log, 'character');

/** The threads whose cost another device had already spent. */
export function useUnpaidThreads(): ThreadId[] {
  const rows = useSheetsStore((state) => state.rows);
  return [...rows.values()].flatMap(({ clashes }) => clashes.map(({ thread }) => thread));
}
