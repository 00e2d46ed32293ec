import type { SheetState } from '../action/action';
import type { Move } from '../action/move';
import { Refusal } from '../action/refusal';
import { sameData } from '../collections';
import { DiceNeeded, typedDice } from '../dice/dice';
import type { SheetId } from '../ids';
import type { Thread } from '../journal/thread';
import type { RollRecord } from '../roll/roll-record';
import {
  answerOf,
  heardOf,
  unanswered,
  type Answer,
  type Attempt,
  type AttemptRef,
} from './attempt';
import { ASKS, questionFor, type Resolver } from './resolver';

// What a thread's attempts still need, and from whom.

export const hasUnheard = (
  { heard = [] }: RollRecord,
  attempt: Attempt,
  answers: readonly Answer[],
) => heard.length > 0 && !sameData(heard, heardOf(attempt, answers));

const unheardRoll = ({ rolls, answers = [] }: Thread, attempt: Attempt) =>
  rolls.find((roll) => roll.id === attempt.id && hasUnheard(roll, attempt, answers));

/** The fight in which a thread waits for an answer, or for its roll to hear one. */
export function awaitedIn(thread: Thread): string | undefined {
  const { undone, attempts = [], answers = [] } = thread;
  const isAwaited = (attempt: Attempt) =>
    unanswered(attempt, answers).length > 0 || unheardRoll(thread, attempt);
  return undone ? undefined : attempts.find(isAwaited)?.scene;
}

/** What stands between a target and its answer on this device. */
export function needOf(
  gameState: SheetState,
  resolver: Resolver,
  attempt: Attempt,
  target: SheetId,
  last: Answer | undefined,
) {
  const question = { ...questionFor(attempt, target, last), isChoosing: false, called: null };
  try {
    const resolution = resolver.resolve(gameState, { ...question, throwDice: typedDice([]) });
    if (resolution === null) return 'sheet';
    return resolution === ASKS ? 'choice' : 'nothing';
  } catch (error) {
    if (error instanceof DiceNeeded) return 'dice';
    if (error instanceof Refusal) return 'choice';
    throw error;
  }
}

interface OwedMoves {
  resolver: Resolver;
  answer: (attempt: AttemptRef) => Move;
  hear: (attempt: AttemptRef) => Move;
}

interface Owner {
  owns: (id: SheetId) => boolean;
  /** It may throw dice without asking anyone. */
  throwsDice: boolean;
}

/** The next move that a device owes a thread, and can make by itself. */
export function moveOwed(
  gameState: SheetState,
  moves: OwedMoves,
  thread: Thread,
  { owns, throwsDice }: Owner,
): Move | null {
  const { attempts = [], answers = [] } = thread;
  for (const attempt of attempts) {
    const needs = unanswered(attempt, answers)
      .filter(({ id }) => owns(id))
      .map(({ id }) =>
        needOf(gameState, moves.resolver, attempt, id, answerOf(answers, attempt, id)),
      );
    if (needs.includes('dice') ? throwsDice : needs.includes('nothing'))
      return moves.answer(attempt);
    if (unheardRoll(thread, attempt) && owns(attempt.source)) return moves.hear(attempt);
  }
  return null;
}

export const isAimedAt = ({ attempts = [], actor }: Thread, id: SheetId) =>
  actor !== id && attempts.some(({ targets }) => targets.some((target) => target.id === id));
const isByHand = ({ by, verdict }: Answer) =>
  by === 'choice' || by === 'overruling' || (by === 'sparing' && verdict.isHit === null);

/** A device's last choice or overruling in answer to someone else. Undo takes that back before the attempt itself. */
export function lastChoiceIn({ answers = [], actor }: Thread, device: string | undefined) {
  return answers
    .filter(
      (answer) =>
        isByHand(answer) && answer.target !== actor && (device ?? answer.device) === answer.device,
    )
    .at(-1);
}
