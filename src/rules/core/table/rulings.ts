import * as v from 'valibot';
import { action, type SheetState } from '../action/action';
import { defineMove } from '../action/move';
import { refuse } from '../action/refusal';
import type { SheetId } from '../ids';
import { hostEntries } from '../sheet/schema';
import { hostSheet } from '../sheet/sheet';

/** A point on which tables differ. Its first option is the default. */
export interface Ruling<Option extends string = string> {
  id: string;
  title: string;
  /** Why there is a choice: the source is silent, disagrees with itself, or calls it optional. */
  note: string;
  options: readonly [RulingOption<Option>, ...RulingOption<Option>[]];
}

interface RulingOption<Option extends string> {
  id: Option;
  label: string;
}

export const defineRuling = <const Option extends string>(ruling: Ruling<Option>) => ruling;

/** The option named in a table's or a roll's rulings, or else the default. */
export function ruled<Option extends string>(
  ruling: Ruling<Option>,
  chosen: Record<string, string>,
): Option {
  return (ruling.options.find(({ id }) => id === chosen[ruling.id]) ?? ruling.options[0]).id;
}

/** The choices of this sheet's table, or its own if it has none. */
export function rulingsAt({ sheets }: SheetState, id: SheetId): Record<string, string> {
  return v.parse(hostEntries.rulings, hostSheet(sheets, id)?.fields.rulings);
}

/** For a roll to record: later changes to the table's rulings must not change how it reads. */
export function rulingsUsed(gameState: SheetState, id: SheetId, used: readonly Ruling[]) {
  const chosen = rulingsAt(gameState, id);
  return Object.fromEntries(used.map((ruling) => [ruling.id, ruled(ruling, chosen)]));
}

export const setRuling = defineMove('set-ruling', (id: SheetId, ruling: Ruling, optionId: string) =>
  action(id, 'ruling', (context) => {
    const host = hostSheet(context.sheets, id) ?? refuse('That table is no longer on this device.');
    const option = ruling.options.find((each) => each.id === optionId) ?? ruling.options[0];
    const value = { ...rulingsAt(context, id), [ruling.id]: option.id };
    return {
      actor: host.id,
      title: `${ruling.title}: ${option.label}`,
      intents: [{ effect: { op: 'set', sheet: host.id, field: 'rulings', value }, log: host.log }],
    };
  }),
);
