import type { SheetId } from '../ids';
import { signed } from '../numbers';
import type { Placed } from '../sheet/define-sheet';
import { trackAt } from '../sheet/effect';
import type { Named } from '../sheet/schema';
import { nameOf } from '../sheet/sheet';
import { gainTitle, markTitle, requireRoom } from '../sheet/tracks';
import { requireName, requireSheet } from '../table/roster';
import { action, type Action, type SheetEffect } from './action';
import { defineMove } from './move';
import { refuse } from './refusal';

// Changes that a player makes by hand, in any game. Only a track's own limits apply.

/** Takes an `add` effect. The title says what changed: "Marked 2 HP", "Spent 1 Hope". */
export const adjustByHand = defineMove('adjust-by-hand', ({ effect, wording }: SheetEffect) => {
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
});

interface Tracked<Name> {
  on: (place: Placed) => { add: (track: Name, by: number) => SheetEffect };
}

/** `adjustByHand` for a track of the sheet itself, as opposed to an item's. */
export const adjustTrack = <Name>(
  kind: Tracked<Name>,
  id: SheetId,
  track: NoInfer<Name>,
  by: number,
) => adjustByHand(kind.on({ id, log: id }).add(track, by));

export const changeByHand = defineMove(
  'change-by-hand',
  (id: SheetId, title: string, changes: readonly SheetEffect[]) =>
    action(id, 'edit', (context) => {
      const { log } = requireSheet(context, id);
      return { title, intents: changes.map(({ effect }) => ({ effect, log })) };
    }),
);

interface Addition {
  noun: string;
  verb: string;
  put: (item: Named, sheet: Placed) => SheetEffect;
}

/** Adds an item that needs little more than a name. */
export function addNamed(id: SheetId, typed: string, { noun, verb, put }: Addition): Action {
  return action(id, 'item', (context) => {
    const name = requireName(typed, noun);
    const { effect, log } = put({ id: context.newId(), name }, requireSheet(context, id));
    return { title: `${verb} ${name}`, intents: [{ effect, log }] };
  });
}

export const removeItem = defineMove(
  'remove-item',
  (id: SheetId, itemId: string, verb: string = 'Removed') =>
    action(id, 'item', (context) => {
      const { items, log } = requireSheet(context, id);
      const item = items.find((each) => each.id === itemId) ?? refuse('That is already gone.');
      return {
        title: `${verb} ${nameOf(item)}`,
        intents: [{ effect: { op: 'drop', sheet: id, item: itemId }, log }],
      };
    }),
);
