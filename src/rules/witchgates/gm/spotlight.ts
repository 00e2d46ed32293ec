import { action, type SheetState } from '@/rules/core/action/action';
import { addNamed } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { guestsOf } from '@/rules/core/table/combat';
import { characters } from '../character/character';
import { tables, type Table } from './table';

// WG-20: there is no turn order, so the GM counts actions to share the spotlight out.

export function spotlightAt(gameState: SheetState, table: Table) {
  const players = [
    ...characters.inLog(gameState, table.log).map((pc) => ({ ...pc, on: characters.on(pc) })),
    ...guestsOf(table).map((guest) => ({ ...guest, on: tables.on(table).item('guests', guest) })),
  ];
  const counts = players.map(({ actions }) => actions.value);
  const isEven = unique(counts).length === 1;
  return players.map(({ id, name, actions, on }) => ({
    id,
    name,
    actions: actions.value,
    isLeast: !isEven && actions.value === Math.min(...counts),
    count: (by: number) => on.add('actions', by),
  }));
}

export const countAction = defineMove(
  'count-action',
  (tableId: SheetId, playerId: string, by: number) =>
    action(tableId, 'spotlight', (context) => {
      const player = itemIn(spotlightAt(context, tables.get(context, tableId)), playerId, 'player');
      if (player.actions + by < 0) refuse(`${player.name} has taken no action.`);
      return {
        title: by > 0 ? `${player.name} acted` : `One action fewer for ${player.name}`,
        intents: [player.count(by)],
      };
    }),
);

export const resetActions = defineMove('reset-actions', (tableId: SheetId) =>
  action(tableId, 'spotlight', (context) => ({
    title: 'Action counts reset',
    intents: spotlightAt(context, tables.get(context, tableId)).map((each) =>
      each.count(-each.actions),
    ),
  })),
);

export const addGuest = defineMove('add-guest', (id: SheetId, name: string) =>
  addNamed(id, name, {
    noun: 'character',
    verb: 'Seated',
    put: (item, table) =>
      tables.on(table).put('guests', { ...item, actions: { value: 0, limit: null } }),
  }),
);
