import type { SheetEffect, SheetState } from '../action/action';
import type { SheetId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import type { Placed } from '../sheet/define-sheet';
import { trackAt } from '../sheet/effect';
import { hostOf, hostSheet, textField } from '../sheet/sheet';
import type { Attempt } from './attempt';

// A question, or a roll, belongs to the fight that it was made in, and is closed after that.

const FIGHTS = 'fightsEnded';

export function sceneAt({ sheets }: SheetState, host: SheetId): string {
  const sheet = sheets.get(host);
  return [host, textField(sheet, 'session'), trackAt(sheet, undefined, FIGHTS).value].join(' ');
}

export const endFight = ({ id, log }: Placed): SheetEffect => ({
  effect: { op: 'add', sheet: id, track: FIGHTS, by: 1 },
  log,
});

export const FIGHT_IS_OVER = 'That fight has ended, so its rolls stand as they are.';

/** The combat that is on where this sheet is, in a game that has rounds. */
export const encounterAt = ({ sheets }: SheetState, id: SheetId) =>
  textField(hostSheet(sheets, id), 'encounter');

export const isOfPastFight = (gameState: SheetState, { scene, log }: Attempt) =>
  scene !== sceneAt(gameState, hostOf(log));

/** A roll that is still open can be finished, even after its fight. */
export function isClosed(
  gameState: SheetState,
  roll: RollRecord,
  attempts: readonly Attempt[],
): boolean {
  if (roll.stage !== 'settled') return false;
  const { id, actor, encounter } = roll;
  if (encounter && gameState.sheets.has(actor) && encounter !== encounterAt(gameState, actor))
    return true;
  return attempts.some((attempt) => attempt.id === id && isOfPastFight(gameState, attempt));
}
