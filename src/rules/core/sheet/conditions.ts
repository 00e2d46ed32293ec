import { action, type SheetEffect } from '../action/action';
import { defineMove } from '../action/move';
import { refuse } from '../action/refusal';
import type { SheetId } from '../ids';
import { requireName, requireSheet } from '../table/roster';
import { nameKey } from '../words';
import type { Placed } from './define-sheet';
import { nameOf } from './sheet';

// Conditions that are only names, on any sheet with a `conditions` list.

interface Conditioned {
  conditions: readonly { id: string; name: string }[];
}

/** The id comes from the name, so two devices that add the same condition add it once. */
const idOf = (name: string) => `condition:${nameKey(name)}`;

export const hasCondition = ({ conditions }: Conditioned, name: string) =>
  conditions.some(({ id }) => id === idOf(name));

export function gainCondition({ id: sheet, log }: Placed, name: string): SheetEffect {
  const item = { id: idOf(name), list: 'conditions', fields: { name }, tracks: {} };
  return { effect: { op: 'put', sheet, item }, log, wording: `now ${name}` };
}

function dropCondition({ id: sheet, log }: Placed, name: string): SheetEffect {
  return { effect: { op: 'drop', sheet, item: idOf(name) }, log, wording: `no longer ${name}` };
}

export const loseCondition = (creature: Placed & Conditioned, name: string): SheetEffect[] =>
  hasCondition(creature, name) ? [dropCondition(creature, name)] : [];

export const setCondition = defineMove(
  'set-condition',
  (id: SheetId, typed: string, present: boolean) =>
    action(id, 'condition', (context) => {
      const sheet = requireSheet(context, id);
      const name = requireName(typed, 'condition');
      if (sheet.items.some((item) => item.id === idOf(name)) === present) {
        refuse(`${nameOf(sheet)} is ${present ? 'already' : 'not'} ${name}.`);
      }
      const { effect, log } = (present ? gainCondition : dropCondition)(sheet, name);
      return { title: present ? `Now ${name}` : `No longer ${name}`, intents: [{ effect, log }] };
    }),
);
