import { action, type Action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { oneOf, text, track } from '@/rules/core/sheet/schema';
import { hostOf, privateLog, roomOn } from '@/rules/core/sheet/sheet';
import { requireRoom, worded } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { dotted } from '@/rules/core/words';
import { tables, type Table } from './table';

export const TRACK_KINDS = ['project', 'timer', 'decision-point', 'damage'] as const;
export const VISIBILITIES = ['open', 'hidden', 'secret'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** WG-21. Each is a sheet, so that one which is not open can live in the GM's private log. */
export const eventTracks = defineSheet('track', {
  name: text(),
  kind: oneOf(TRACK_KINDS, 'timer'),
  visibility: oneOf(VISIBILITIES, 'open'),
  /** What happens when its last box is marked. */
  event: text(),
  progress: track('', 'quietly', 4),
});

export type EventTrackValues = ValuesOf<typeof eventTracks>;
export type EventTrack = EventTrackValues & Placed;

export const tracksAt = (gameState: SheetState, table: Table): EventTrack[] => [
  ...eventTracks.inLog(gameState, table.log),
  ...eventTracks.inLog(gameState, privateLog(table.id)),
];

function placeTrack(table: Table, id: SheetId, values: EventTrackValues): SheetEffect[] {
  const log = values.visibility === 'open' ? table.log : privateLog(table.id);
  const stub = tables.on(table).put('hiddenTracks', { id, name: values.name });
  const create = eventTracks.create({ id, log }, values);
  return values.visibility === 'hidden' ? [create, stub] : [create];
}

function unplaceTrack(table: Table, each: EventTrack): SheetEffect[] {
  const remove = eventTracks.on(each).remove();
  return each.visibility === 'hidden' ? [remove, tables.on(table).drop(each)] : [remove];
}

export const addTrack = defineMove('add-track', (tableId: SheetId, typed: EventTrackValues) =>
  action(tableId, 'track', (context) => {
    const id = toSheetId(context.newId());
    const name = requireName(typed.name, 'track');
    const intents = placeTrack(tables.get(context, tableId), id, { ...typed, name });
    return { actor: id, title: `Started ${name}`, intents };
  }),
);

function onTrack(
  id: SheetId,
  run: (each: EventTrack, table: Table) => [string, SheetEffect[]],
): Action {
  return action(id, 'track', (context) => {
    const each = eventTracks.get(context, id);
    const [title, intents] = run(each, tables.get(context, hostOf(each.log)));
    return { title, intents };
  });
}

export const setVisibility = defineMove('set-visibility', (id: SheetId, visibility: Visibility) =>
  onTrack(id, (each, table) => [
    `${each.name} is now ${visibility}`,
    [...unplaceTrack(table, each), ...placeTrack(table, id, { ...each, visibility })],
  ]),
);

export const removeTrack = defineMove('remove-track', (id: SheetId) =>
  onTrack(id, (each, table) => [`Removed ${each.name}`, unplaceTrack(table, each)]),
);

export function advanceTrack(each: EventTrack, by: number): SheetEffect {
  const { value, limit } = each.progress;
  const wording =
    by >= roomOn(each.progress) ? dotted('full', each.event) : `${value + by} of ${limit}`;
  return worded(eventTracks.on(each).add('progress', by), wording);
}

export const markEventTrack = defineMove('mark-event-track', (id: SheetId, by: number) =>
  onTrack(id, (each) => {
    requireRoom(each.progress, by, each.name, 'boxes marked');
    return [`${by > 0 ? 'Marked' : 'Cleared'} ${each.name}`, [advanceTrack(each, by)]];
  }),
);
