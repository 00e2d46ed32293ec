import { groupBy, unique } from '../collections';
import type { SheetId } from '../ids';
import { hostOf, nameOf } from '../sheet/sheet';
import { mapStrings } from './copying';
import { sheetsTouchedBy, withoutMove, type Entry } from './entry';

// Emptying the bin is the only thing that changes the journal's past.

const NOBODY = 'Someone';

function namesIn(entries: readonly Entry[], isErased: (id: SheetId) => boolean): string[] {
  const names = entries.flatMap(({ actor, event, effects }) => [
    isErased(actor) ? event.who : '',
    ...effects.map((effect) =>
      effect.op === 'create' && isErased(effect.sheet) ? nameOf(effect.contents) : '',
    ),
  ]);
  return unique(names).filter((name) => name !== '' && name !== NOBODY);
}

function scrubbed(entry: Entry, names: string[], isErased: (id: SheetId) => boolean): Entry {
  const { type, changes, final, lapsed } = entry.event;
  const ofOthers = changes.filter(({ who }) => !names.includes(who));
  const event = isErased(entry.actor)
    ? {
        type,
        title: 'An erased character’s move',
        who: '',
        changes: ofOthers,
        ...(final && { final }),
        ...(lapsed && { lapsed }),
      }
    : { ...entry.event, changes: ofOthers };
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyName = new RegExp(
    `(?<![\\p{L}\\d])(?:${escaped.join('|') || '(?!)'})(?![\\p{L}\\d])`,
    'gu',
  );
  return {
    ...withoutMove(entry),
    ...(entry.assumes && { assumes: entry.assumes.filter(({ sheet }) => !isErased(sheet)) }),
    event: mapStrings(event, (text) => text.replace(anyName, NOBODY)),
    effects: entry.effects.filter(({ sheet }) => !isErased(sheet)),
  };
}

/** Removes the erased sheets' logs, effects and dice. What their moves did to other sheets stays. */
export function withoutErased(entries: readonly Entry[], erased: ReadonlySet<SheetId>): Entry[] {
  const isErased = (id: SheetId) => erased.has(hostOf(id));
  const involves = (entry: Entry) =>
    [entry.log, entry.actor, ...sheetsTouchedBy(entry)].some(isErased);
  // A name is removed only at the tables where its owner played, and not from the moves of someone else with that name.
  const namesAt = new Map(
    [...groupBy(entries, ({ log }) => hostOf(log))].map(([host, ofHost]) => [
      host,
      namesIn(ofHost, isErased),
    ]),
  );

  return [...groupBy(entries, ({ thread }) => thread).values()].flatMap((thread) => {
    const living = thread.filter(({ actor }) => !isErased(actor)).map(({ event }) => event.who);
    const names = unique(thread.flatMap(({ log }) => namesAt.get(hostOf(log)) ?? [])).filter(
      (name) => !living.includes(name),
    );
    const isMentioned = names.some((name) =>
      JSON.stringify(thread).includes(JSON.stringify(name).slice(1, -1)),
    );
    if (!isMentioned && !thread.some(involves)) return thread;
    const kept = thread
      .filter(({ log }) => !isErased(log))
      .map((entry) => scrubbed(entry, names, isErased));
    // A lone undo has no effects, and must still reach the entries that it voids.
    return kept.some(
      ({ actor, effects, voids }) => !isErased(actor) || effects.length + voids.length > 0,
    )
      ? kept
      : [];
  });
}
