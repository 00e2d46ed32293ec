import { toSheetId, type SheetId } from '@/rules/core/ids';

export const TABS = ['sheet', 'roll', 'encounter', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number] | 'edit';

/** `id` is a character or a table. */
export const playPath = (id: SheetId, tab: Tab) => `/play/${id}/${tab}`;

export const newCharacterPath = (game: string, table?: SheetId) =>
  `/new/${game}${table ? `?table=${table}` : ''}`;

/** The table that `newCharacterPath` named. */
export function tableInSearch(search: URLSearchParams): SheetId | null {
  const table = search.get('table');
  return table === null ? null : toSheetId(table);
}

export const displayPath = (table: SheetId) => `/display/${table}`;
