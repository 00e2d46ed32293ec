import {
  action,
  tell,
  type ActionContext,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { beginSession } from '@/rules/core/table/roster';
import { modifiersOf } from '../abilities/in-play';
import { recover } from '../abilities/recovery';
import { renew } from '../abilities/renewing';
import { characters, type Character } from '../character/character';
import { OUTCOME_NAMES } from '../roll/aim';
import { outcomeOf, type Side } from '../roll/duality';
import { tableRewards } from '../roll/rewards';
import { playersAt, refillTokens, tokenSpent } from './spotlight';
import { MAX_FEAR, tables, type Table } from './table';

function renewForSession(context: ActionContext, pc: Character, hope: number): Intent[] {
  return [
    ...(pc.tagTeams.value > 0 ? [characters.on(pc).add('tagTeams', -pc.tagTeams.value)] : []),
    ...renew(context, pc.id, ['session'], ['session']).intents,
    ...pc.features.filter(({ isGift }) => isGift).map((gift) => characters.on(pc).drop(gift)),
    ...recover(pc, 'gain-hope', hope),
  ];
}

/** For a table, or for a character with none. Hope and Fear are kept (DH-1, DH-28). */
export const newSession = defineMove('new-session', (id: SheetId) =>
  action(id, 'session', (context) => {
    const table = tables.find(context, id);
    const party = table ? characters.inLog(context, table.log) : [characters.get(context, id)];
    const hope = sum(
      party
        .flatMap((pc) => modifiersOf(pc, ['session-hope']))
        .map(({ modifier }) => modifier.amount),
    );
    const renewed = [
      ...party.flatMap((pc) => renewForSession(context, pc, hope)),
      ...(table ? [...refillTokens(context, table), tables.on(table).set('rest', null)] : []),
      ...(!table && hope > 0 ? [tell('your allies', `+${hope} Hope`)] : []),
    ];
    return beginSession(context, table ?? characters.get(context, id), renewed);
  }),
);

/** A roll that a player made on their own phone and called out: it moves Fear and the countdowns. */
export const hearRoll = defineMove(
  'hear-roll',
  (id: SheetId, side: Side, success: boolean, guestId: string | null) =>
    action(id, 'heard', (context) => {
      const table = tables.get(context, id);
      const roller = table.guests.find((guest) => guest.id === guestId);
      return {
        title: `${roller?.name ?? 'A player'} rolled: ${OUTCOME_NAMES[outcomeOf(side, success)]}`,
        intents: [
          ...(side === 'fear' ? [tables.on(table).add('fear', 1)] : []),
          ...tableRewards(table, { side, success }),
          ...(roller ? tokenSpent(context, table, roller.id) : []),
        ],
      };
    }),
);

/** DH-28: one for each character. It is 0 once play has begun. */
export function startingFear(gameState: SheetState, table: Table): number {
  const isNew =
    table.sessionNumber === 1 &&
    table.fear.value === 0 &&
    table.gmTurns.value === 0 &&
    !table.hasStarted;
  return isNew ? Math.min(MAX_FEAR, playersAt(gameState, table).length) : 0;
}

export const takeStartingFear = defineMove('take-starting-fear', (id: SheetId) =>
  action(id, 'track', (context) => {
    const table = tables.get(context, id);
    const fear =
      startingFear(context, table) ||
      refuse('The starting Fear is for a new table with characters at it.');
    return {
      title: 'Took the starting Fear',
      intents: [tables.on(table).add('fear', fear), tables.on(table).set('hasStarted', true)],
    };
  }),
);
