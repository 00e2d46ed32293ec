import type { Portrait } from '@/formats/backup';
import type { SheetId } from '@/rules/core/ids';
import { textField } from '@/rules/core/sheet/sheet';
import { db } from './database';
import { write } from './writing';

export const portraitImage = async (id: string) => (await db.portraits.get(id))?.image;

export const putPortrait = (portrait: Portrait) => write(() => db.portraits.put(portrait));

/** The portraits that a table's shared sheets name: those that this device has, and the ids of the rest. */
export async function portraitsAt(table: SheetId) {
  const rows = await db.sheets.where('sheet.log').equals(table).toArray();
  const named = rows.flatMap(({ sheet }) => textField(sheet, 'portrait') ?? []);
  const held = await db.portraits.where('id').anyOf(named).primaryKeys();
  return { held, missing: named.filter((id) => !held.includes(id)) };
}
