import type { SheetScene } from '../core/action';
import { defineSheet, type Placed, type ValuesOf } from '../core/define-sheet';
import { flag, hostEntries, integer, list, oneOf, text, track } from '../core/schema';
import { hostOf } from '../core/sheet';

/** DH-28 */
export const MAX_FEAR = 12;

export const COUNTDOWN_KINDS = ['standard', 'progress', 'consequence', 'long-term'] as const;
export type CountdownKind = (typeof COUNTDOWN_KINDS)[number];

export const tables = defineSheet('table', {
  ...hostEntries,
  fear: track('Fear', 'points', MAX_FEAR),
  spotlight: oneOf(['players', 'gm'], 'players'),
  /** Spotlight tokens for each player. With none, the tracker is off. */
  tokens: integer(),
  countdowns: list({
    name: text(),
    kind: oneOf(COUNTDOWN_KINDS, 'standard'),
    paused: flag(),
    left: track('', 'tally'),
  }),
  /** Players whose sheets are on their own phones. */
  guests: list({ name: text(), evasion: integer(10), tokensSpent: track('Spotlight', 'quietly') }),
});

export type Table = ValuesOf<typeof tables> & Placed;
export type Countdown = Table['countdowns'][number];
export type Guest = Table['guests'][number];

/** The table that a character or an adversary is at, if it is on this device. */
export const tableOf = (scene: SheetScene, { log }: Placed) => tables.find(scene, hostOf(log));
