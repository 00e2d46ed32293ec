import * as v from 'valibot';
import { action, type ActionContext, type SheetEffect, type SheetState } from '../action/action';
import { addNamed } from '../action/by-hand';
import { defineMove } from '../action/move';
import { refuse } from '../action/refusal';
import { endFight } from '../attempt/scene';
import { sheetIdSchema } from '../id-schemas';
import { toSheetId, type SheetId } from '../ids';
import { defineSheet, type Placed, type ValuesOf } from '../sheet/define-sheet';
import { hostEntries, integer, list, maybe, text, type Named } from '../sheet/schema';
import { hostOf, nameOf } from '../sheet/sheet';
import { beginSession, requireSheet } from './roster';

// Whether a fight is on, its round and its turn. A table keeps these, as does a character with no table.

export const combatEntries = {
  round: integer(),
  /** If whoever is acting leaves the fight, `rest` says who was still to act. A turn stored without it has only the initiative. */
  turn: maybe(
    v.object({
      id: sheetIdSchema,
      initiative: v.number(),
      rest: v.optional(v.array(sheetIdSchema)),
    }),
  ),
  /** Characters whose sheets are on their players' own phones. */
  guests: list({ name: text(), initiative: maybe(v.number()) }),
};

/** The table's sheet, for a game whose table holds nothing else. */
export const combatTables = defineSheet('table', { ...hostEntries, ...combatEntries });
const soloHosts = defineSheet('character', { ...hostEntries, ...combatEntries });

export type Combat = ValuesOf<typeof combatTables> & Placed;

export function combatOf(gameState: SheetState, id: SheetId): Combat {
  const host = hostOf(requireSheet(gameState, id).log);
  return combatTables.find(gameState, host) ?? soloHosts.get(gameState, host);
}

/** A guest's id stands in for the sheet that is not on this device. */
export const guestsOf = <Guest extends Named>({ guests }: { guests: readonly Guest[] }) =>
  guests.map((guest) => ({ ...guest, id: toSheetId(guest.id) }));

export const isInCombat = (gameState: SheetState, id: SheetId) =>
  combatOf(gameState, id).encounter !== null;

export function requireCombat(
  gameState: SheetState,
  id: SheetId,
  reason = 'No combat is on.',
): Combat {
  return isInCombat(gameState, id) ? combatOf(gameState, id) : refuse(reason);
}

export function openCombat(context: ActionContext, combat: Combat): SheetEffect[] {
  if (combat.encounter !== null) refuse('A combat is already on.');
  const host = combatTables.on(combat);
  return [host.set('encounter', context.newId()), host.set('round', 1), host.set('turn', null)];
}

export function closeCombat(combat: Combat): SheetEffect[] {
  const host = combatTables.on(combat);
  return [
    endFight(combat),
    host.set('encounter', null),
    host.set('round', 0),
    host.set('turn', null),
    ...combat.guests.map((guest) => host.item('guests', guest).set('initiative', null)),
  ];
}

export const addGuest = defineMove('add-guest', (id: SheetId, name: string) =>
  addNamed(id, name, {
    noun: 'player',
    verb: 'Added',
    put: (guest, table) => combatTables.on(table).put('guests', { ...guest, initiative: null }),
  }),
);

/** By hand, for a guest or for any sheet with an `initiative` field. */
export const setInitiative = defineMove(
  'set-initiative',
  (host: SheetId, id: SheetId, value: number, words: string) =>
    action(host, 'edit', (context) => {
      const combat = combatOf(context, host);
      const guest = combat.guests.find((each) => each.id === id);
      const sheet = requireSheet(context, guest ? combat.id : id);
      const address = guest ? { sheet: sheet.id, item: id } : { sheet: id };
      return {
        title: `${guest?.name ?? nameOf(sheet)}: ${words}`,
        intents: [
          { effect: { op: 'set', ...address, field: 'initiative', value }, log: sheet.log },
        ],
      };
    }),
);

/** For a game in which a new session renews nothing. */
export const plainSession = defineMove('plain-session', (id: SheetId) =>
  action(id, 'session', (context) => beginSession(context, combatOf(context, id), [])),
);
