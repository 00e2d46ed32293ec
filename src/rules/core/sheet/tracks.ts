import type { SheetEffect } from '../action/action';
import { refuse } from '../action/refusal';
import { roomOn, type Track } from './sheet';

/** Refuses a cost that is more than there is: "Tag Team needs 3 Hope; Mira has 2." */
export function requireEnough(
  purpose: string,
  cost: number,
  what: string,
  who: string,
  has: number,
) {
  if (has < cost) refuse(`${purpose} needs ${cost} ${what}; ${who} has ${has}.`);
}

/** Refuses a change by hand that would run off either end of a track. */
export function requireRoom(track: Track, by: number, who: string, what: string): void {
  if (by < -track.value) {
    refuse(`${who} has ${track.value === 0 ? 'no' : `only ${track.value}`} ${what}.`);
  }
  if (by > roomOn(track)) refuse(`${who} cannot have more than ${track.limit ?? 0} ${what}.`);
}

/** For an action whose title already says what changed. */
export const quietly = ({ effect, log }: SheetEffect): SheetEffect => ({ effect, log });

export const worded = ({ effect, log }: SheetEffect, wording: string): SheetEffect => ({
  effect,
  log,
  wording,
});

/** "Marked 2 HP", "Cleared 1 Stress" */
export const markTitle = (by: number, what: string) =>
  `${by > 0 ? 'Marked' : 'Cleared'} ${Math.abs(by)} ${what}`;

/** "Gained 1 Hope", "Spent 2 Fear" */
export const gainTitle = (by: number, what: string) =>
  `${by > 0 ? 'Gained' : 'Spent'} ${Math.abs(by)} ${what}`;
