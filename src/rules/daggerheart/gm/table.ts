import * as v from 'valibot';
import type { Intent, SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import {
  flag,
  hostEntries,
  integer,
  list,
  many,
  maybe,
  oneOf,
  text,
  track,
} from '@/rules/core/sheet/schema';
import { hostOf } from '@/rules/core/sheet/sheet';

/** DH-28 */
export const MAX_FEAR = 12;

export const COUNTDOWN_KINDS = ['standard', 'progress', 'consequence', 'long-term'] as const;
export type CountdownKind = (typeof COUNTDOWN_KINDS)[number];

export const LOOPS = ['once', 'same', 'rising', 'falling'] as const;
export type Loop = (typeof LOOPS)[number];

export const REST_LENGTHS = ['short', 'long'] as const;
export type RestLength = (typeof REST_LENGTHS)[number];

export const tables = defineSheet('table', {
  ...hostEntries,
  fear: track('Fear', 'points', MAX_FEAR),
  spotlight: oneOf(['players', 'gm'], 'players'),
  gmTurns: track('GM turns', 'quietly'),
  /** The party's latest rest, and who has taken it. */
  rest: maybe(v.object({ length: v.picklist(REST_LENGTHS), rested: many(v.string()) })),
  /** Spotlight tokens for each player. With none, the tracker is off. */
  tokens: integer(),
  countdowns: list({
    name: text(),
    kind: oneOf(COUNTDOWN_KINDS, 'standard'),
    paused: flag(),
    loop: oneOf(LOOPS, 'once'),
    left: track('', 'tally'),
  }),
  /** Players whose sheets are on their own phones. */
  guests: list({ name: text(), evasion: integer(10), tokensSpent: track('Spotlight', 'quietly') }),
});

export type Table = ValuesOf<typeof tables> & Placed;
export type Countdown = Table['countdowns'][number];
export type Guest = Table['guests'][number];

/** The table that a character or an adversary is at, if it is on this device. */
export const tableOf = (gameState: SheetState, { log }: Placed) =>
  tables.find(gameState, hostOf(log));

export const requireTable = (gameState: SheetState, sheet: Placed & { name: string }) =>
  tableOf(gameState, sheet) ?? refuse(`${sheet.name} is not at a table.`);

/** Each time that it passes to the GM, a new GM turn begins. */
export const spotlightTo = (table: Table, to: Table['spotlight']): Intent[] => [
  ...(to === table.spotlight ? [] : [tables.on(table).set('spotlight', to)]),
  ...(to === 'gm' ? [tables.on(table).add('gmTurns', 1)] : []),
];
