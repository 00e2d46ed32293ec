import { unique } from './collections';
import type { Effect } from './effect';
import { FORMAT, inOrder, sheetsTouchedBy, type Entry } from './entry';
import { refuse } from './refusal';
import { hostOf, hostSheet, nameOf, privateLog, type Sheet, type Sheets } from './sheet';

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

/** The same play under other ids, so that it can stand beside the original. */
export function reissued(entries: readonly Entry[], renew: (id: string) => string): Entry[] {
  const ids = entries.flatMap((entry) => [
    entry.id,
    entry.action,
    entry.thread,
    entry.roll ?? entry.id,
    entry.actor,
    entry.log,
    ...sheetsTouchedBy(entry),
  ]);
  const renewed = new Map(unique(ids.map(hostOf)).map((id) => [id, renew(id)]));
  // An id also leads a private log's name and a payout's key.
  return entries.map((entry) =>
    mapStrings(entry, (text) => text.replace(/^[^/]+/, (id) => renewed.get(id) ?? id)),
  );
}

/** Marks each character and table that stands on its own, so that the two can be told apart. */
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
  const history = ordered.map(({ event, ...entry }): Entry => {
    const roll = event.roll && ({ ...event.roll, stage: 'settled', awaits: null } as const);
    return {
      ...entry,
      log: id,
      effects: [],
      event: { ...event, ...(roll && { roll }), final: true },
    };
  });

  const { rulings = {}, sessionNumber = 1 } = hostSheet(sheets, id)?.fields ?? {};
  const snapshots = [
    { ...sheet, log: id, fields: { ...sheet.fields, rulings, sessionNumber } },
    sheets.get(privateLog(id)),
  ].flatMap((each) => each ?? []);
  const arrival = snapshots.map(({ id: target, log, kind, fields, tracks, items }, at): Entry => ({
    ...last,
    ...{
      id: `arrival${at}`,
      action: 'arrival',
      thread: 'arrival',
      log,
      actor: id,
      stamp: last.stamp + 1 + at,
    },
    ...{ roll: null, once: null, voids: [], dependsOn: [] },
    event: {
      type: 'create',
      title: `${nameOf(sheet)} was exported`,
      who: nameOf(sheet),
      changes: [],
      final: true,
    },
    effects: [{ op: 'create', sheet: target, kind, contents: { fields, tracks, items } }],
  }));
  // The ids follow from the last entry, so exporting twice gives the same character twice, not two.
  return reissued([...history, ...arrival], (old) => `${old.slice(-20)}-${last.id.slice(0, 10)}`);
}
