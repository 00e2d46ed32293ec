import * as v from 'valibot';
import { answerSchema, attemptSchema, heardSchema } from '../attempt/attempt';
import { each } from '../sheet/schema';
import { FORMAT, type Entry } from './entry';

// For entries from outside: a file, a linked device, or a disk that may have been damaged.

const id = v.pipe(v.string(), v.minLength(1), v.maxLength(200), v.excludes('|'));
const number = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The year 5000: a later stamp or time could not be shown, or counted on from. */
const moment = v.pipe(count, v.maxValue(1e14));
const strings = v.array(v.string());

const track = v.object({ value: number, limit: v.nullable(number) });
const parts = { fields: v.record(v.string(), v.unknown()), tracks: v.record(v.string(), track) };
const item = v.object({ ...parts, id: v.string(), list: v.string() });
const address = { sheet: id, item: v.optional(v.string()) };

const effect = v.variant('op', [
  v.object({
    op: v.literal('add'),
    ...address,
    track: v.string(),
    by: number,
    cost: v.optional(v.literal(true)),
  }),
  v.object({ op: v.literal('set'), ...address, field: v.string(), value: v.unknown() }),
  v.object({ op: v.literal('limit'), ...address, track: v.string(), limit: v.nullable(number) }),
  v.object({ op: v.literal('put'), sheet: id, item }),
  v.object({ op: v.literal('drop'), sheet: id, item: v.string() }),
  v.object({
    op: v.literal('create'),
    sheet: id,
    kind: v.string(),
    contents: v.object({ ...parts, items: v.array(item) }),
  }),
  v.object({ op: v.literal('bin'), sheet: id, binned: v.boolean() }),
  v.object({ op: v.literal('remove'), sheet: id }),
]);

const roll = v.object({
  id,
  thread: id,
  parent: v.nullable(id),
  actor: id,
  ...each(['kind', 'who', 'title', 'verdict'], v.string()),
  stage: v.picklist(['gathering', 'thrown', 'settled']),
  awaits: v.nullable(v.picklist(['rolls', 'choice', 'option'])),
  tone: v.picklist(['triumph', 'good', 'mixed', 'poor', 'bad', 'neutral']),
  rulings: v.record(v.string(), v.string()),
  dice: v.array(v.object({ sides: number, face: number, role: v.string(), label: v.string() })),
  terms: v.array(v.object({ label: v.string(), value: number })),
  total: v.nullable(number),
  outcome: v.nullable(v.string()),
  notes: strings,
  heard: v.optional(v.array(heardSchema)),
  partners: v.optional(strings),
  encounter: v.optional(v.string()),
});

const event = {
  ...each(['type', 'title', 'who'], v.string()),
  changes: v.array(
    v.object({
      who: v.string(),
      text: v.string(),
      now: v.optional(number),
      by: v.optional(number),
    }),
  ),
};

/** Every format keeps these, so that an older app can store a newer entry and say what it touches. */
const envelope = {
  ...each(['id', 'action', 'thread', 'log', 'device', 'actor', 'game'], id),
  ...each(['session', 'encounter', 'roll', 'once'], v.nullable(v.string())),
  gameVersion: count,
  stamp: moment,
  time: moment,
  voids: strings,
  dependsOn: strings,
};

const current = v.object({
  ...envelope,
  format: v.literal(FORMAT),
  event: v.object({
    ...event,
    roll: v.optional(roll),
    attempt: v.optional(attemptSchema),
    answer: v.optional(answerSchema),
    told: v.optional(v.array(effect)),
    together: v.optional(strings),
  }),
  effects: v.array(effect),
  assumes: v.optional(v.array(v.object({ ...address, field: v.optional(v.string()) }))),
});

const newer = v.object({
  ...envelope,
  format: v.pipe(count, v.minValue(FORMAT + 1)),
  event: v.object(event),
  effects: v.array(v.object({ sheet: id })),
});

/** It only checks: an entry is stored exactly as it came, unknown fields and all. */
export const isEntry = (value: unknown): value is Entry =>
  v.is(current, value) || v.is(newer, value);

/** Repairs an entry whose effects are readable, by blanking its damaged text. Null if the effects are damaged too. */
export function salvage(value: unknown): Entry | null {
  const core = v.looseObject({
    stamp: v.fallback(v.nullable(moment), null),
    time: v.fallback(v.nullable(moment), null),
  });
  const parsed = v.safeParse(core, value);
  if (!parsed.success) return null;
  const { stamp, time } = parsed.output;
  const timed = { ...parsed.output, stamp: stamp ?? time, time: time ?? stamp };
  const blanked = {
    ...timed,
    event: { type: 'salvaged', title: 'A damaged entry', who: '', changes: [], final: true },
  };
  const candidates: unknown[] = [timed, blanked];
  return candidates.find(isEntry) ?? null;
}

/** Sorts entries into those that can be used, and those to keep aside. A salvaged one is in both. */
export function sortOut(all: readonly unknown[]): { entries: Entry[]; damaged: unknown[] } {
  const entries: Entry[] = [];
  const damaged: unknown[] = [];
  for (const each of all) {
    const entry = isEntry(each) ? each : salvage(each);
    if (entry) entries.push(entry);
    if (entry !== each || !entry) damaged.push(each);
  }
  return { entries, damaged };
}
