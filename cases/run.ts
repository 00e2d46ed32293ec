// First, since Dexie looks for IndexedDB as it loads.
import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { Refusal } from '@/rules/core/action/refusal';
import type { Adapter, Observed } from './case';
import { d20AdvancedAdapters } from './d20-advanced';
import { daggerheartAdapters } from './daggerheart';
import { lensAdapters } from './lens';
import { obscuredAdapters } from './obscured';
import { witchgatesAdapters } from './witchgates';

const ADAPTERS = new Map<string, Adapter>(
  Object.entries({
    ...daggerheartAdapters,
    ...witchgatesAdapters,
    ...lensAdapters,
    ...obscuredAdapters,
    ...d20AdvancedAdapters,
  }),
);

const TOLERANCE = 1e-6;

const caseSchema = v.object({
  name: v.string(),
  kind: v.string(),
  given: v.unknown(),
  expect: v.record(v.string(), v.unknown()),
});

function matches(actual: unknown, expected: unknown): boolean {
  if (typeof actual === 'number' && typeof expected === 'number') {
    return Math.abs(actual - expected) <= TOLERANCE;
  }
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return (
      actual.length === expected.length && actual.every((each, at) => matches(each, expected[at]))
    );
  }
  return actual === expected;
}

async function observe(play: Adapter, given: unknown): Promise<Observed> {
  try {
    return { ...(await play(given)), refused: false };
  } catch (error) {
    if (error instanceof Refusal) return { refused: true, reason: error.message };
    throw error;
  }
}

/** Resolves to what is wrong with the case's result, or to null if it passes. */
export async function runCase(input: unknown): Promise<string | null> {
  const parsed = v.safeParse(caseSchema, input);
  if (!parsed.success) return `not a case: ${v.summarize(parsed.issues)}`;
  const { name, kind, given, expect } = parsed.output;
  const play = ADAPTERS.get(kind);
  if (!play) return `${name}: unknown kind “${kind}”`;
  try {
    const observed = await observe(play, given);
    const passes = Object.entries(expect).every(([key, value]) => matches(observed[key], value));
    return passes
      ? null
      : `${name}: expected ${JSON.stringify(expect)}, got ${JSON.stringify(observed)}`;
  } catch (error) {
    return `${name}: ${String(error)}`;
  }
}
