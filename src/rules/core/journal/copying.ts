import { refuse } from '../action/refusal';
import { unique } from '../collections';
import { toEntryId, toThreadId } from '../ids';
import type { Effect } from '../sheet/effect';
import { hostOf, hostSheet, nameOf, privateLog, type Sheet, type Sheets } from '../sheet/sheet';
import { FORMAT, inOrder, RESTATED, sheetsTouchedBy, withoutMove, type Entry } from './entry';

/** The same data, with every string in it changed. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  const visit = (each: unknown): unknown => {
    if (typeof each === 'string') return change(each);
    if (Array.isArray(each)) return each.map(visit);
    if (typeof each !== 'object' || each === null) return each;
    return Object.fromEntries(Object.entries(each).map(([key, inner]) => [key, visit(inner)]));
  };
  return visit(value) as T;
}

/** The same entries with new ids, so that they can be stored beside the originals. */
export function reissued(entries: readonly Entry[], renew: (id: string) => string): Entry[] {
  const ids = entries.flatMap((entry) => [
    entry.id.split(RESTATED)[0] ?? entry.id,
    entry.action,
    entry.thread,
    entry.roll ?? entry.id,
    ...[entry.actor, entry.log, ...sheetsTouchedBy(entry)].map(hostOf),
  ]);
  const renewed = new Map(unique(ids).map((id) => [id, renew(id)]));
  // An id also leads a private log's name, a payout's key and a restated entry's id.
  return entries.map((entry) =>
    mapStrings(entry, (text) => text.replace(/^[^/~]+/, (id) => renewed.get(id) ?? id)),
  );
}

/** Adds “(copy)” to the name of each table, and of each character who has no table. */
export function namedAsCopies(entries: readonly Entry[]): Entry[] {
  const hosts = new Set(entries.map(({ log }) => log));
  const rename = (effect: Effect): Effect => {
    if (!hosts.has(effect.sheet) || hostOf(effect.sheet) !== effect.sheet) return effect;
    if (effect.op === 'set' && effect.field === 'name' && effect.item === undefined)
      return { ...effect, value: `${String(effect.value)} (copy)` };
    if (effect.op !== 'create') return effect;
    const { contents } = effect;
    return {
      ...effect,
      contents: { ...contents, fields: { ...contents.fields, name: `${nameOf(contents)} (copy)` } },
    };
  };
  return entries.map((entry) =>
    entry.format > FORMAT ? entry : { ...entry, effects: entry.effects.map(rename) },
  );
}

/**
 * A character's entries at a table touch other people's sheets, so they cannot travel alone. This
 * makes a character with no table: the sheet as it stands, and its past as history that is only read.
 */
export function standalone(sheets: Sheets, sheet: Sheet, past: readonly Entry[]): Entry[] {
  const { id } = sheet;
  const ordered = inOrder(past);
  const last = ordered.at(-1) ?? refuse(`${nameOf(sheet)} has no history to export.`);
  const history = ordered.map((entry): Entry => {
    const { event } = entry;
    const roll = event.roll && ({ ...event.roll, stage: 'settled', awaits: null } as const);
    return {
      ...withoutMove(entry),
      log: id,
      assumes: [],
      effects: [],
      event: { ...event, ...(roll && { roll }), final: true },
    };
  });

  const { rulings = {}, sessionNumber = 1 } = hostSheet(sheets, id)?.fields ?? {};
  const snapshots = [
    { ...sheet, log: id, fields: { ...sheet.fields, rulings, sessionNumber } },
    sheets.get(privateLog(id)),
  ].flatMap((each) => each ?? []);
  const arrival = snapshotEntries(
    snapshots,
    `${last.id}-export`,
    last,
    `${nameOf(sheet)} was exported`,
  );
  // The new ids follow from the old, so a later export merges with an earlier one.
  return reissued(
    [...history, ...arrival.map((entry) => ({ ...entry, actor: id }))],
    (old) => `${old}-alone`,
  );
}

/** Entries that put sheets into their logs as they stand, straight after `last`. */
export const snapshotEntries = (
  sheets: readonly Sheet[],
  action: string,
  last: Pick<Entry, 'stamp' | 'time' | 'device'>,
  title: string,
): Entry[] =>
  sheets.map(({ id, game, gameVersion, log, kind, fields, tracks, items }, at) => ({
    format: FORMAT,
    game,
    gameVersion,
    id: toEntryId(`${action}-${at}`),
    action,
    thread: toThreadId(action),
    log,
    actor: id,
    device: last.device,
    stamp: last.stamp + 1 + at,
    time: last.time,
    session: null,
    encounter: null,
    roll: null,
    once: null,
    voids: [],
    dependsOn: [],
    event: { type: 'create', title, who: '', changes: [], final: true },
    effects: [{ op: 'create', sheet: id, kind, contents: { fields, tracks, items } }],
  }));
