import { groupBy } from '../collections';
import { toSheetId, type SheetId } from '../ids';
import { hostOf, nameOf, privateLog } from '../sheet/sheet';
import { withoutMove, type Entry } from './entry';

// Emptying the bin is the only thing that changes the journal's past.

const NOBODY = 'Someone';

/** The keys under which data keeps an id and its name. */
const NAMED_BY = [
  ['id', 'name'],
  ['otherId', 'other'],
  ['actor', 'who'],
  ['source', 'who'],
] as const;

type IsErased = (id: SheetId) => boolean;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Wherever data holds an erased sheet's id beside a name, the name goes. `names` collects them. */
function unnamed<T>(value: T, isErased: IsErased, names: Set<string>): T {
  const visit = (each: unknown): unknown => {
    if (Array.isArray(each)) return each.map(visit);
    if (!isRecord(each)) return each;
    const parts = Object.fromEntries(
      Object.entries(each).map(([key, inner]) => [key, visit(inner)]),
    );
    for (const [idKey, nameKey] of NAMED_BY) {
      const [id, name] = [parts[idKey], parts[nameKey]];
      if (typeof id !== 'string' || typeof name !== 'string' || !isErased(toSheetId(id))) continue;
      names.add(name);
      parts[nameKey] = NOBODY;
    }
    return parts;
  };
  return visit(value) as T;
}

/** The entry less all that it holds of the erased sheets. */
function scrubbed(entry: Entry, isErased: IsErased, names: Set<string>): Entry {
  const { type, changes, final, lapsed } = entry.event;
  const ofOthers = changes.filter(({ sheet, who }) => (sheet ? !isErased(sheet) : !names.has(who)));
  const event = isErased(entry.actor)
    ? {
        type,
        title: 'An erased character’s move',
        who: '',
        changes: ofOthers,
        ...(final && { final }),
        ...(lapsed && { lapsed }),
      }
    : unnamed({ ...entry.event, changes: ofOthers }, isErased, names);
  return {
    ...withoutMove(entry),
    ...(entry.assumes && { assumes: entry.assumes.filter(({ sheet }) => !isErased(sheet)) }),
    event,
    effects: unnamed(
      entry.effects.filter(({ sheet }) => !isErased(sheet)),
      isErased,
      names,
    ),
  };
}

/** A title that was made from a name is dropped whole. Text is never edited: "Hope" may be a character or a die. */
function retitled(entry: Entry, names: ReadonlySet<string>): Entry {
  const { title, roll } = entry.event;
  const mentions = (text: string) =>
    [...names].some((name) => name !== NOBODY && name !== '' && text.includes(name));
  const neutral = (text: string) => (mentions(text) ? 'A move with an erased character' : text);
  const rolled = roll && {
    ...roll,
    title: neutral(roll.title),
    notes: roll.notes.filter((note) => !mentions(note)),
  };
  return {
    ...entry,
    event: { ...entry.event, title: neutral(title), ...(rolled && { roll: rolled }) },
  };
}

/** Removes the erased sheets' logs, effects and dice. What their moves did to other sheets stays. */
export function withoutErased(entries: readonly Entry[], erased: ReadonlySet<SheetId>): Entry[] {
  const isErased = (id: SheetId) => erased.has(hostOf(id));
  const knownNames = new Map(
    entries.flatMap(({ effects }) =>
      effects.flatMap((effect) =>
        effect.op === 'create' && isErased(effect.sheet)
          ? [[effect.sheet, nameOf(effect.contents)] as const]
          : [],
      ),
    ),
  );

  return [...groupBy(entries, ({ thread }) => thread).values()].flatMap((thread) => {
    const text = JSON.stringify(thread);
    const referred = [...erased].filter(
      (id) => text.includes(`"${id}"`) || text.includes(`"${privateLog(id)}"`),
    );
    if (referred.length === 0) return thread;
    const names = new Set([
      ...referred.flatMap((id) => knownNames.get(id) ?? []),
      ...thread
        .filter(({ actor }) => isErased(actor))
        .map(({ event }) => event.who)
        .filter(Boolean),
    ]);
    const kept = thread
      .filter(({ log }) => !isErased(log))
      .map((entry) => scrubbed(entry, isErased, names))
      .map((entry) => (isErased(entry.actor) ? entry : retitled(entry, names)));
    // A lone undo has no effects, and must still reach the entries that it voids.
    return kept.some(
      ({ actor, effects, voids }) => !isErased(actor) || effects.length + voids.length > 0,
    )
      ? kept
      : [];
  });
}
