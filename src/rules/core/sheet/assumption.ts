import { sameData } from '../collections';
import type { Address, Effect } from './effect';
import type { Sheet } from './sheet';

/** That a field has this value or, with no field, that the item is on the sheet. */
export interface Assumption extends Address {
  field?: string;
  value?: unknown;
}

const partsAt = (sheet: Sheet | undefined, { item }: Address) =>
  item === undefined ? sheet : sheet?.items.find(({ id }) => id === item);

/** What an effect is about to replace. Only `set` and `drop` replace anything. */
export function assumptionsOf(sheet: Sheet | undefined, effect: Effect): Assumption[] {
  if (effect.op === 'drop') return [{ sheet: effect.sheet, item: effect.item }];
  if (effect.op !== 'set') return [];
  const { item, field } = effect;
  const value = partsAt(sheet, effect)?.fields[field] ?? null;
  return [{ sheet: effect.sheet, ...(item !== undefined && { item }), field, value }];
}

export function holdsOn(sheet: Sheet | undefined, assumption: Assumption): boolean {
  const parts = partsAt(sheet, assumption);
  const { field, value } = assumption;
  if (!parts) return false;
  return field === undefined || sameData(parts.fields[field] ?? null, value);
}
