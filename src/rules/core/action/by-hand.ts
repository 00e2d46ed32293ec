import type { SheetId } from '../ids';
import { signed } from '../numbers';
import type { Placed } from '../sheet/define-sheet';
import { trackAt } from '../sheet/effect';
import type { Named } from '../sheet/schema';
import { nameOf } from '../sheet/sheet';
import { gainTitle, markTitle, requireRoom } from '../sheet/tracks';
import { requireName, requireSheet } from '../table/roster';
import { action, type Action, type SheetEffect } from './action';
import { refuse } from './refusal';

// Changes that follow no rule but a track's own limits, for any sheet of any game.

/** Takes an `add` effect. The title says what changed: "Marked 2 HP", "Spent 1 Hope". */
export function adjustByHand({ effect, wording }: SheetEffect): Action {
  if (effect.op !== 'add' || typeof wording !== 'object') throw new Error('That is not a track.');
  const { by } = effect;
  const { name, counts } = wording;
  return action(effect.sheet, 'track', (context) => {
    const sheet = requireSheet(context, effect.sheet);
    const who = sheet.kind === 'table' ? 'The GM' : nameOf(sheet);
    const track = trackAt(sheet, effect.item, effect.track);
    requireRoom(track, by, who, counts === 'marks' ? `${name} marked` : name);
    const isSpent = counts === 'points' && by < 0;
    const titles = { marks: markTitle(by, name), points: gainTitle(by, name) };
    return {
      title: counts === 'marks' || counts === 'points' ? titles[counts] : `${name} ${signed(by)}`,
      intents: [{ effect: isSpent ? { ...effect, cost: true } : effect, log: sheet.log }],
    };
  });
}

interface Tracked<Name> {
  on: (place: Placed) => { add: (track: Name, by: number) => SheetEffect };
}

/** The same, for a track of the sheet itself. */
export function adjustTrack<Name>(
  kind: Tracked<Name>,
  id: SheetId,
  track: NoInfer<Name>,
  by: number,
): Action {
  return {
    actor: id,
    run: (context) => adjustByHand(kind.on(requireSheet(context, id)).add(track, by)).run(context),
  };
}

export function changeByHand(title: string, { effect }: SheetEffect): Action {
  return action(effect.sheet, 'edit', (context) => ({
    title,
    intents: [{ effect, log: requireSheet(context, effect.sheet).log }],
  }));
}

interface Addition {
  noun: string;
  verb: string;
  put: (item: Named) => SheetEffect;
}

/** Adds an item that needs little more than a name. */
export function addNamed(id: SheetId, typed: string, { noun, verb, put }: Addition): Action {
  return action(id, 'item', (context) => {
    const name = requireName(typed, noun);
    const { effect } = put({ id: context.newId(), name });
    return { title: `${verb} ${name}`, intents: [{ effect, log: requireSheet(context, id).log }] };
  });
}

export const removeItem = (id: SheetId, itemId: string, verb = 'Removed'): Action =>
  action(id, 'item', (context) => {
    const { items, log } = requireSheet(context, id);
    const item = items.find((each) => each.id === itemId) ?? refuse('That is already gone.');
    return {
      title: `${verb} ${nameOf(item)}`,
      intents: [{ effect: { op: 'drop', sheet: id, item: itemId }, log }],
    };
  });
