import { inTurn, type ActionContext, type EntryDraft } from '../action/action';
import { defineMove } from '../action/move';
import { refuse } from '../action/refusal';
import type { SheetId } from '../ids';
import { hostOf } from '../sheet/sheet';
import { answerAll, answerTarget, type Given } from './answering';
import { answerOf, heardOf, isFresh, type Attempt, type AttemptRef, type Verdict } from './attempt';
import { hasUnheard } from './awaiting';
import { keepFollowUpsTrue } from './follow-ups';
import type { Resolver } from './resolver';
import { FIGHT_IS_OVER, isOfPastFight } from './scene';

/** A kind of roll that makes attempts. */
interface AttemptingRoll {
  id: string;
  /** Reads the roll again, with the answers that it now has. */
  hear: (context: ActionContext, id: string) => EntryDraft[];
}

const refOf = ({ id, thread, log }: AttemptRef): AttemptRef => ({ id, thread, log });

/** Its actor is the table, so that it keeps nobody's open roll. */
function defineAttemptMove<Args extends unknown[]>(
  id: string,
  run: (context: ActionContext, attempt: Attempt, ...args: Args) => EntryDraft[],
) {
  const kind = defineMove(id, (ref: AttemptRef, ...args: Args) => ({
    actor: hostOf(ref.log),
    thread: ref.thread,
    revises: ref.id,
    run: (context) => {
      const attempt = context.focus.attempts.find((each) => each.id === ref.id);
      return run(context, attempt ?? refuse('That has been undone.'), ...args);
    },
  }));
  const move = (ref: AttemptRef, ...args: Args) => kind(refOf(ref), ...args);
  return Object.assign(move, { id, fromArgs: kind.fromArgs });
}

const automatic = (drafts: EntryDraft[]) =>
  drafts.map((draft): EntryDraft => ({ ...draft, automatic: true }));

export type AnswerMoves = ReturnType<typeof defineAnswerMoves>;

/** All that can be done with an attempt after it has been made, in one game. */
export function defineAnswerMoves(resolver: Resolver, rollKinds: readonly AttemptingRoll[]) {
  const follow = (attempt: Attempt) => (context: ActionContext) =>
    keepFollowUpsTrue(context, resolver, heardOf(attempt, context.focus.answers));

  /** A foe's roll is not on a player's phone, so there the GM's device hears it later. */
  const hearHere = (attempt: Attempt) => (context: ActionContext) => {
    const roll = context.rolls.find(({ id }) => id === attempt.id);
    const kind = rollKinds.find(({ id }) => id === roll?.kind);
    return roll && kind && hasUnheard(roll, attempt, context.focus.answers)
      ? kind.hear(context, roll.id)
      : follow(attempt)(context);
  };

  function answerBy(context: ActionContext, attempt: Attempt, id: SheetId, given: Given) {
    const target =
      attempt.targets.find((each) => each.id === id) ?? refuse('That was not aimed at them.');
    const drafts = answerTarget(context, resolver, attempt, target, given);
    if (drafts.length === 0) refuse(`${target.name} is no longer on this device.`);
    return inTurn(context, () => drafts, hearHere(attempt));
  }

  const moves = {
    /** On the owner's device, when an attempt arrives. It leaves the roll to the device that made it. */
    answer: defineAttemptMove('answer', (context, attempt) =>
      automatic(inTurn(context, (now) => answerAll(now, resolver, attempt), follow(attempt))),
    ),
    /** On the roller's device, when an answer arrives. */
    hear: defineAttemptMove('hear', (context, attempt) => automatic(hearHere(attempt)(context))),
    /** `isFirst` is for a prompt, which must not be answered twice. */
    choose: defineAttemptMove(
      'choose-answer',
      (context, attempt, target: SheetId, choice: unknown, isFirst: boolean) => {
        if (isOfPastFight(context, attempt)) refuse(FIGHT_IS_OVER);
        if (isFirst && isFresh(answerOf(context.focus.answers, attempt, target), attempt))
          refuse('That has already been answered.');
        return answerBy(context, attempt, target, { choice });
      },
    ),
    /** A verdict by hand: the GM's over the rules', or one that was heard across the table. */
    call: defineAttemptMove('call-answer', (context, attempt, target: SheetId, called: Verdict) =>
      answerBy(context, attempt, target, { called }),
    ),
  };
  return { resolver, ...moves, moves: Object.values(moves) };
}
