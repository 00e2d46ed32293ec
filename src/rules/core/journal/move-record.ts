import * as v from 'valibot';
import { sheetIdSchema, threadIdSchema } from '../id-schemas';

export const callSchema = v.object({
  name: v.string(),
  args: v.array(v.unknown()),
  /** The request that the move also closes. */
  answers: v.optional(v.object({ table: sheetIdSchema, request: v.string() })),
});

/** A move as data: its name in its game's list of moves, and its arguments. */
export type MoveCall = v.InferOutput<typeof callSchema>;

export const moveRecordSchema = v.object({
  ...callSchema.entries,
  /** Sides and face, in the order that they were thrown. */
  dice: v.array(v.tuple([v.number(), v.number()])),
  typed: v.optional(v.literal(true)),
  /** The ids that it gave to its rolls, and to all else that it made. */
  rollIds: v.array(v.string()),
  ids: v.array(v.string()),
  /** It was made on a device that lacks the GM's secrets, and must be played again without them. */
  blind: v.optional(v.literal(true)),
  /** The threads of the open rolls that it kept. */
  lapsed: v.optional(v.array(threadIdSchema)),
});

/** A call, with all that chance added to it. */
export type MoveRecord = v.InferOutput<typeof moveRecordSchema>;
