import { action, type GameState, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { guestsOf } from '@/rules/core/table/combat';
import { requireName } from '@/rules/core/table/roster';
import { characters } from '../character/character';
import { statOf } from '../character/derived';
import { spotlightTo, tables, type Table } from './table';

export const SUGGESTED_TOKENS = 3;

/** Someone at the table: a character on this device, or a guest whose sheet is elsewhere. */
export interface Player {
  id: SheetId;
  name: string;
  evasion: number;
  tokensLeft: number;
  spendTokens: (count: number) => Intent;
}

export function playersAt(gameState: SheetState, table: Table): Player[] {
  const left = (spent: number) => Math.max(0, table.tokens - spent);
  const here = characters.inLog(gameState, table.log).map((pc) => ({
    id: pc.id,
    name: pc.name,
    evasion: statOf(pc, 'evasion').value,
    tokensLeft: left(pc.tokensSpent.value),
    spendTokens: (count: number) => characters.on(pc).add('tokensSpent', count),
  }));
  const guests = guestsOf(table).map((guest) => ({
    id: guest.id,
    name: guest.name,
    evasion: guest.evasion,
    tokensLeft: left(guest.tokensSpent.value),
    spendTokens: (count: number) =>
      tables.on(table).item('guests', guest).add('tokensSpent', count),
  }));
  return [...here, ...guests];
}

export const refillTokens = (gameState: GameState, table: Table): Intent[] =>
  table.tokens === 0
    ? []
    : playersAt(gameState, table).map((each) => each.spendTokens(-table.tokens));

/** DH-29: one token per action, and a refill when everyone is out. */
export function tokenSpent(gameState: GameState, table: Table, playerId: string): Intent[] {
  if (table.tokens === 0) return [];
  const players = playersAt(gameState, table);
  const player = players.find(({ id }) => id === playerId);
  if (!player || player.tokensLeft === 0) return [];
  const isLast = players.every((each) => each.tokensLeft === (each === player ? 1 : 0));
  return isLast ? refillTokens(gameState, table) : [player.spendTokens(1)];
}

export const spendToken = defineMove('spend-token', (id: SheetId, playerId: string) =>
  action(id, 'spotlight', (context) => {
    const table = tables.get(context, id);
    const { name, tokensLeft } = itemIn(playersAt(context, table), playerId, 'player');
    if (tokensLeft === 0) refuse(`${name} has no token left. They refill when everyone is out.`);
    return { title: `${name} took the spotlight`, intents: tokenSpent(context, table, playerId) };
  }),
);

export const setTokens = defineMove('set-tokens', (id: SheetId, tokens: number) =>
  action(id, 'spotlight', (context) => {
    const table = tables.get(context, id);
    return {
      title: tokens > 0 ? `Spotlight tokens: ${tokens} each` : 'Spotlight tokens off',
      intents: [...refillTokens(context, table), tables.on(table).set('tokens', tokens)],
    };
  }),
);

export const moveSpotlight = defineMove('move-spotlight', (id: SheetId, to: Table['spotlight']) =>
  action(id, 'spotlight', (context) => ({
    title: `Spotlight to the ${to === 'gm' ? 'GM' : 'players'}`,
    intents: spotlightTo(tables.get(context, id), to),
  })),
);

export const addGuest = defineMove('add-guest', (id: SheetId, typedName: string, evasion: number) =>
  action(id, 'guest', (context) => {
    const name = requireName(typedName, 'character');
    const guest = { id: context.newId(), name, evasion, tokensSpent: { value: 0, limit: null } };
    return {
      title: `${name} joined`,
      intents: [tables.on(tables.get(context, id)).put('guests', guest)],
    };
  }),
);

/** The GM turn that is on, or else the one that comes next. */
export const gmTurnOf = (table: Table) => table.gmTurns.value + Number(table.spotlight !== 'gm');

export const freeSpotlightsLeft = (table: Table) =>
  table.freeSpotlights?.turn === gmTurnOf(table) ? table.freeSpotlights.count : 0;

export const freeSpotlights = (table: Table, more: number, isHalved = false): Intent[] => [
  tables
    .on(table)
    .set(
      'freeSpotlights',
      { turn: gmTurnOf(table), count: freeSpotlightsLeft(table) + more, isHalved },
      more > 0 ? plural(more, 'free spotlight') : undefined,
    ),
];
