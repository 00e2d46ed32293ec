import * as v from 'valibot';
import { targetSchema } from '@/rules/core/attempt/attempt';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { many, maybe, oneOf, text, type Named } from '@/rules/core/sheet/schema';
import { designSchema } from '../character/benefits';
import { FINDS } from '../character/esoterics';
import { HARM_TYPES } from '../terms';
import type { Plan } from './plan';
import type { CheckResult } from './pool';

// What a check is for.

const attackEntries = {
  /** With none, the GM is told the marks. */
  targets: many(targetSchema),
  /** The target of a roll from before attempts. */
  target: maybe(v.object({ foe: sheetIdSchema, merit: v.string() })),
  harm: oneOf(HARM_TYPES, 'bludgeoning'),
  /** A lasting side effect, which becomes a scene aspect. */
  sideEffect: text(),
};

const craftEntries = {
  design: v.optional(designSchema, {}),
  esoterics: many(v.string()),
  /** Who gets it: a character on this device, someone named, or with neither, the maker. */
  recipient: maybe(sheetIdSchema),
  absentRecipient: maybe(v.string()),
};

const restoreEntries = {
  /** Null for the roller's own. */
  patient: maybe(sheetIdSchema),
  /** One of their merits or injuries. */
  target: maybe(v.string()),
  esoteric: maybe(v.string()),
};

const id = v.string();

export const goalSchema = v.variant('type', [
  v.object({ type: v.literal('act') }),
  v.object({ type: v.literal('attack'), ...attackEntries }),
  v.object({ type: v.literal('craft'), ...craftEntries }),
  v.object({ type: v.literal('restore'), ...restoreEntries }),
  v.object({ type: v.literal('acquire'), list: oneOf(FINDS, 'esoterics'), name: text() }),
  v.object({ type: v.literal('aspect'), name: text() }),
  /** A lengthy task on the sheet, or an open track at the table. */
  v.object({ type: v.literal('progress'), id }),
  v.object({ type: v.literal('concentrate') }),
]);

export type Goal = v.InferOutput<typeof goalSchema>;

export type GoalOf<Type extends Goal['type']> = Extract<Goal, { type: Type }>;

export const goalOf = (given: v.InferInput<typeof goalSchema>) => v.parse(goalSchema, given);

export interface Prepared {
  title: string | null;
  /** The esoterics that it consumes. */
  spent: Named[];
}

export const choiceSchema = v.variant('type', [
  v.object({ type: v.literal('drawback'), text: v.string() }),
  v.object({ type: v.literal('fewer-uses') }),
  v.object({ type: v.literal('salvage'), id: v.string() }),
  v.object({ type: v.literal('word'), word: v.string() }),
]);

/** What the player decides about a goal, once the dice are down. */
export type Choice = v.InferOutput<typeof choiceSchema>;

export interface Outcome {
  /** For whatever the check creates: the same each time that the roll is changed. */
  itemId: string;
  result: CheckResult;
  plan: Plan;
  spent: Named[];
  choice: Choice | null;
  rulings: Record<string, string>;
}
