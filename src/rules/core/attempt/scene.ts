import type { SheetEffect, SheetState } from '../action/action';
import type { SheetId } from '../ids';
import type { Placed } from '../sheet/define-sheet';
import { trackAt } from '../sheet/effect';
import { textField } from '../sheet/sheet';

// A question belongs to the fight that it was asked in, and is not put to anyone after that.

const FIGHTS = 'fightsEnded';

export function sceneAt({ sheets }: SheetState, host: SheetId): string {
  const sheet = sheets.get(host);
  return [host, textField(sheet, 'session'), trackAt(sheet, undefined, FIGHTS).value].join(' ');
}

export const endFight = ({ id, log }: Placed): SheetEffect => ({
  effect: { op: 'add', sheet: id, track: FIGHTS, by: 1 },
  log,
});
