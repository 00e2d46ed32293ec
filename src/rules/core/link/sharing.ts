import { action, type SheetState } from '../action/action';
import { unrecorded, type Move } from '../action/move';
import { refuse } from '../action/refusal';
import { hasBeenLinked } from '../attempt/public-foes';
import { toEntryId, type SheetId } from '../ids';
import { isFarFuture } from '../journal/clock';
import { isUndo, sheetsTouchedBy, withoutMove, type Entry } from '../journal/entry';
import { liveEntries } from '../journal/liveness';
import { isPlay } from '../journal/thread';
import type { Effect } from '../sheet/effect';
import { hostOf, hostSheet, nameOf, privateLog, type Sheet, type Sheets } from '../sheet/sheet';
import { requireSheet } from '../table/roster';
import { listed } from '../words';

// The rules of a log that several devices write to.

interface Arriving {
  table: SheetId;
  game: string;
  /** This device's sheets that the entry names, and that are not in the table's log. */
  elsewhere: Sheets;
  now: number;
}

/** Why an entry from another device must not be stored, or null if it may. */
export function faultIn(entry: Entry, { table, game, elsewhere, now }: Arriving): string | null {
  const isOutside = (id: SheetId) => elsewhere.has(id) || hostOf(id) !== id;
  // A foe of this table may act in its log, though nothing there may touch the foe.
  const actorLog = elsewhere.get(entry.actor)?.log ?? table;
  if (entry.log !== table || entry.game !== game) return 'it belongs to another table';
  if (sheetsTouchedBy(entry).some(isOutside) || hostOf(actorLog) !== table)
    return 'it reaches for a sheet outside this table';
  return isFarFuture(entry.stamp, now) ? 'it is dated far in the future' : null;
}

/** A roll from before attempts, made on the GM's device against a foe, holds that foe's numbers. */
export const mayHoldSecrets = ({ event: { roll } }: Entry) => !!roll && !roll.heard;

/** Others get such a roll's dice, its sum and its verdict, and effects that are exactly the same. */
export function withoutSecrets(entry: Entry, secretSheets: readonly SheetId[]): Entry {
  const { roll } = entry.event;
  if (!roll || !mayHoldSecrets(entry)) return entry;
  const state = JSON.stringify(roll.state ?? null);
  if (!secretSheets.some((id) => state.includes(`"${id}"`))) return entry;
  return {
    ...withoutMove(entry),
    event: {
      ...entry.event,
      roll: { ...roll, kind: 'told', state: null, notes: [], stage: 'settled', awaits: null },
    },
  };
}

export const isUndoing = ({ event }: Entry) => ['undo', 'redo', 'take-back'].includes(event.type);

/** The same undo, for the private entries of the actions that it voids. Null if there are none. */
export function mirrorOf(undoing: Entry, thread: readonly Entry[]): Entry | null {
  const log = privateLog(undoing.log);
  const actions = thread.filter(({ id }) => undoing.voids.includes(id)).map(({ action }) => action);
  const hidden = thread.filter((entry) => entry.log === log);
  if (hidden.some(({ action }) => action === undoing.action)) return null;
  const voids = hidden
    .filter(({ action }) => isUndo(undoing) || actions.includes(action))
    .filter((entry) => !isUndo(undoing) || isPlay(entry));
  return voids.length > 0
    ? { ...undoing, id: toEntryId(`${undoing.id}-private`), log, voids: voids.map(({ id }) => id) }
    : null;
}

export const claim = (id: SheetId, device: string): Move =>
  unrecorded(
    action(id, 'claim', (context) => {
      const sheet = requireSheet(context, id);
      return {
        title:
          device === hostSheet(context.sheets, id)?.device
            ? `${nameOf(sheet)} is back with the GM`
            : `A player sat down as ${nameOf(sheet)}`,
        final: true,
        intents: [
          { effect: { op: 'set', sheet: id, field: 'heldBy', value: device }, log: sheet.log },
        ],
      };
    }),
  );

/** An entry's changes to the table's own tracks, such as Fear, which a player might also say aloud. */
export const tableChanges = ({ event }: Entry) =>
  event.changes.filter(({ who, track }) => who === '' && track !== undefined);

/**
 * For a change that is waiting to be sent and has been passed on by voice. It is voided, and all
 * else that its entry did is done again, so that it does not count twice when it arrives.
 */
export const toldTheGm = (entry: Entry): Move =>
  unrecorded({
    actor: entry.actor,
    thread: entry.thread,
    run: ({ focus }) => {
      const { actor, thread, log, once, event } = entry;
      if (!liveEntries(focus.entries).some(({ id }) => id === entry.id))
        refuse('That has been changed since.');
      const isSaid = (effect: Effect) => effect.sheet === log && effect.op === 'add';
      const kept = entry.effects
        .filter((effect) => !isSaid(effect))
        .map((effect) => ({ effect, log }));
      const said = tableChanges(entry).map(({ text }) => text);
      return [
        {
          type: 'told',
          title: event.title,
          actor,
          thread,
          roll: event.roll,
          rollId: entry.roll ?? undefined,
          once: once ?? undefined,
          voids: focus.entries.filter(
            (each) => each.id === entry.id || (once !== null && each.once === once),
          ),
          intents: kept,
          saidAloud: {
            effects: entry.effects.filter(isSaid),
            text: `${listed(said)}: told by voice`,
          },
        },
      ];
    },
  });

/** The character whom an entry seats at its table, if it does. */
export const seatedBy = ({ event, effects }: Entry): SheetId[] =>
  effects.flatMap((effect) =>
    event.type === 'seat' && effect.op === 'create' && effect.kind === 'character'
      ? effect.sheet
      : [],
  );

/** Whether other devices hold this character too. Taking them out of this one's log would split the table. */
export function isHeldByOthers(
  gameState: SheetState,
  links: readonly { table: SheetId }[],
  { id, log }: Sheet,
): boolean {
  const isShared = links.some(({ table }) => table === log) || hasBeenLinked(gameState, log);
  return isShared && id !== log && !gameState.sheets.get(log)?.binned;
}
