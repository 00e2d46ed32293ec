import * as v from 'valibot';
import { refuse } from '../action/refusal';
import type { Die } from '../dice/dice';
import { sheetIdSchema, threadIdSchema } from '../id-schemas';
import type { SheetId } from '../ids';
import { namedSheetSchema, type NamedSheet } from '../sheet/schema';
import { listed } from '../words';

// An attempt is what one creature does to others. Each target gives it one standing answer.

export const targetSchema = v.object({
  ...namedSheetSchema.entries,
  /** It is settled by voice, so no device may settle it again. */
  isSpoken: v.optional(v.literal(true)),
  /** It was found to be hit after the damage was rolled. */
  isLate: v.optional(v.literal(true)),
});
export type Target = v.InferOutput<typeof targetSchema>;

export const attemptSchema = v.object({
  /** Its roll's id, if it has a roll. */
  id: v.string(),
  thread: threadIdSchema,
  /** The table's log, unless it concerns only the GM's foes. */
  log: sheetIdSchema,
  source: sheetIdSchema,
  who: v.string(),
  title: v.string(),
  /** The fight that it was made in: see `sceneAt`. */
  scene: v.string(),
  targets: v.array(targetSchema),
  /** What its maker would say aloud: "9 physical damage". */
  said: v.string(),
  /** The same as data, in the game's own terms. */
  data: v.unknown(),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;
export type AttemptRef = Pick<Attempt, 'id' | 'thread' | 'log'>;

const verdictSchema = v.object({
  outcome: v.string(),
  text: v.string(),
  /** Whether follow-ups, such as damage, reach this target. Null if it has none. */
  isHit: v.nullable(v.boolean()),
});
/** All that others learn of an answer. */
export type Verdict = v.InferOutput<typeof verdictSchema>;

export const HIT: Verdict = { outcome: 'success', text: 'Hit', isHit: true };
export const MISS: Verdict = { outcome: 'failure', text: 'Miss', isHit: false };
export const landed = (text: string): Verdict => ({ outcome: 'landed', text, isHit: null });

const workingsSchema = v.object({
  choice: v.unknown(),
  /** What the target has thrown. They stand however the attempt changes. */
  dice: v.array(
    v.looseObject({ sides: v.number(), face: v.number(), role: v.string(), label: v.string() }),
  ),
  note: v.string(),
  figures: v.record(v.string(), v.number()),
});

/** How an answer was reached. It stays in the target's own log, which for a foe is private. */
export interface Workings {
  choice: unknown;
  dice: Die[];
  note: string;
  figures: Record<string, number>;
}

export const answerSchema = v.object({
  attempt: v.string(),
  target: sheetIdSchema,
  /** The first answer is 1. Of two with the same number, only the earlier counts. */
  number: v.number(),
  /** The attempt's data as it then was. */
  to: v.string(),
  verdict: verdictSchema,
  by: v.picklist(['rules', 'choice', 'overruling', 'voice', 'sparing']),
  workings: v.optional(workingsSchema),
});
export interface Answer extends Omit<v.InferOutput<typeof answerSchema>, 'workings'> {
  workings?: Workings;
}

export const heardSchema = v.object({
  ...targetSchema.entries,
  /** After a change to the attempt, the last verdict stands until the next arrives. */
  verdict: v.nullable(verdictSchema),
  isFresh: v.boolean(),
});
/** A target, with what is known of its answer. */
export type Heard = v.InferOutput<typeof heardSchema>;

export const fingerprintOf = ({ data }: Attempt) => JSON.stringify(data);

export const answerOf = <T extends Answer>(
  answers: readonly T[],
  attempt: { id: string },
  target: SheetId,
) => answers.findLast((each) => each.attempt === attempt.id && each.target === target);

export const isFresh = (answer: Answer | undefined, attempt: Attempt) =>
  answer?.by === 'sparing' || answer?.to === fingerprintOf(attempt);

export const heardOf = (attempt: Attempt, answers: readonly Answer[]): Heard[] =>
  attempt.targets.map(({ id, name }) => {
    const answer = answerOf(answers, attempt, id);
    return {
      id,
      name,
      ...(answer?.by === 'voice' && { isSpoken: true }),
      verdict: answer?.verdict ?? null,
      isFresh: isFresh(answer, attempt),
    };
  });

export const unanswered = (attempt: Attempt, answers: readonly Answer[]): Target[] =>
  attempt.targets.filter(({ id }) => !isFresh(answerOf(answers, attempt, id), attempt));

interface Hearing {
  heard?: readonly Heard[];
}

/** The targets of a follow-up. One whose hit was told aloud has its damage told aloud too. */
export const hitsOf = ({ heard = [] }: Hearing): Target[] =>
  heard
    .filter(({ verdict }) => verdict?.isHit)
    .map(({ id, name, isSpoken }) => ({ id, name, ...(isSpoken && { isSpoken }) }));

export const isWaiting = ({ heard = [] }: Hearing) => heard.some((each) => !each.isFresh);

/** Whether it hit any target. Null if it has none, or if that is not known yet. */
export function hasHit({ heard = [] }: Hearing): boolean | null {
  if (heard.some(({ verdict }) => verdict?.isHit)) return true;
  return heard.length > 0 && heard.every(({ verdict }) => verdict) ? false : null;
}

export function refuseIfWaiting({ heard = [] }: Hearing): void {
  const names = heard.filter((each) => !each.isFresh).map(({ name }) => name);
  if (names.length > 0) refuse(`It is not known yet whether that hit ${listed(names)}.`);
}

export const targetOf = ({ id, name }: NamedSheet): Target => ({ id, name });

/** The chosen targets that can still be chosen, under the names that they now have. */
export const stillAmong = (
  candidates: readonly NamedSheet[],
  chosen: readonly Target[],
): Target[] =>
  chosen.flatMap(({ id }) => candidates.filter((each) => each.id === id).map(targetOf));
