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
import { TAGS } from '../abilities/modifier';
import { COUNTDOWN_KINDS, LOOPS } from './countdown-kinds';

/** DH-28 */
export const MAX_FEAR = 12;

export const REST_LENGTHS = ['short', 'long'] as const;
export type RestLength = (typeof REST_LENGTHS)[number];

export const countdownList = list({
  /** Empty while it is secret. */
  name: text(),
  kind: oneOf(COUNTDOWN_KINDS, 'standard'),
  paused: flag(),
  loop: oneOf(LOOPS, 'once'),
  left: track('', 'tally'),
  /** Only a roll of which all this is true ticks it. */
  on: many(v.picklist(TAGS)),
  /** How often it has reached 0. */
  fired: track('', 'quietly'),
  /** It goes when the scene ends. */
  isOfScene: flag(),
});

export const tables = defineSheet('table', {
  ...hostEntries,
  fear: track('Fear', 'points', MAX_FEAR),
  /** The GM has taken the starting Fear. */
  hasStarted: flag(),
  spotlight: oneOf(['players', 'gm'], 'players'),
  gmTurns: track('GM turns', 'quietly'),
  /** Spotlights that a feature has paid for, in that GM turn. */
  freeSpotlights: maybe(v.object({ turn: v.number(), count: v.number(), isHalved: v.boolean() })),
  /** The party's latest rest, who has taken it, and whom the GM has asked to. */
  rest: maybe(
    v.object({
      length: v.picklist(REST_LENGTHS),
      rested: many(v.string()),
      invited: v.optional(v.array(v.string())),
    }),
  ),
  /** Spotlight tokens for each player. With none, the tracker is off. */
  tokens: integer(),
  countdowns: countdownList,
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
