import type { SheetId } from '@/rules/core/sheet/sheet';

export const TABS = ['sheet', 'roll', 'encounter', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number] | 'edit';

/** `id` is a character or a table. */
export const playPath = (id: SheetId, tab: Tab) => `/play/${id}/${tab}`;

export const newCharacterPath = (game: string, table?: SheetId) =>
  `/new/${game}${table ? `?table=${table}` : ''}`;
