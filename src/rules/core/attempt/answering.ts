import {
  inTurn,
  tell,
  type ActionContext,
  type EntryDraft,
  type Focus,
  type SheetState,
} from '../action/action';
import { tryRule } from '../action/refusal';
import { type LogId, type SheetId } from '../ids';
import { hostOf } from '../sheet/sheet';
import {
  answerOf,
  fingerprintOf,
  landed,
  unanswered,
  type Answer,
  type Attempt,
  type Target,
  type Verdict,
} from './attempt';
import { ASKS, questionFor, type Resolution, type Resolver } from './resolver';

// From a target's resolution to its entries: the answer, which is a record, and the payout, which can be replaced.

export const SPARED = landed('No effect');
const TOLD = landed('Told aloud');

/** What a person adds to an answer. */
export interface Given {
  choice?: unknown;
  called?: Verdict;
}

type Answering = Resolution & Pick<Answer, 'by'> & { choice?: unknown };

export const isGuest = ({ sheets }: SheetState, log: LogId, id: SheetId) =>
  sheets.get(hostOf(log))?.items.some((item) => item.list === 'guests' && item.id === id) ?? false;

function toldAloud(gameState: SheetState, attempt: Attempt, { id, name }: Target): Answering {
  const instruction = isGuest(gameState, attempt.log, id)
    ? tell(name, attempt.said)
    : tell('the GM', `${attempt.said} (${name})`);
  return { by: 'voice', verdict: TOLD, intents: [instruction] };
}

/** Null while the answer must come from another device, or from a person. */
function answerFrom(
  context: ActionContext,
  resolver: Resolver,
  attempt: Attempt,
  target: Target,
  given: Given,
): Answering | null {
  const { called = null } = given;
  const last = answerOf(context.focus.answers, attempt, target.id);
  const isHere = context.sheets.has(target.id);
  const isHarm = resolver.calls(attempt.data).length === 0;
  const isChoosing = given.choice !== undefined;

  if (isHarm && called && isHere) return { by: 'sparing', verdict: SPARED };
  if (isHarm && !isChoosing && (called || target.isSpoken || last?.by === 'voice'))
    return toldAloud(context, attempt, target);
  if (called && !isHere) return { by: 'voice', verdict: called };

  const question = questionFor(attempt, target.id, last);
  const choice = given.choice ?? question.choice;
  const { throwDice } = context;
  const resolve = () =>
    resolver.resolve(context, { ...question, choice, isChoosing, called, throwDice });
  // An earlier choice that can no longer be paid for is asked again.
  const result = isChoosing ? ({ ok: true, value: resolve() } as const) : tryRule(resolve);
  if (!result.ok || result.value === ASKS) return null;
  if (result.value === null)
    return isHarm && isGuest(context, attempt.log, target.id)
      ? toldAloud(context, attempt, target)
      : null;
  const by = isChoosing ? 'choice' : 'rules';
  return { ...result.value, choice, by: called ? 'overruling' : by };
}

/** The entries of a target's answer, in the attempt's own thread. */
export function draftsOfAnswer(
  { sheets }: SheetState,
  { entries, answers }: Pick<Focus, 'entries' | 'answers'>,
  attempt: Attempt,
  target: SheetId,
  answering: Answering,
): EntryDraft[] {
  const { id, thread, title, source, log } = attempt;
  const last = answerOf(answers, attempt, target);
  const {
    verdict,
    by,
    costs = [],
    intents = [],
    choice = null,
    note = '',
    figures = {},
  } = answering;
  const dice = answering.dice ?? last?.workings?.dice ?? [];
  const number = (last?.number ?? 0) + 1;
  const answer: Answer = {
    attempt: id,
    target,
    number,
    to: fingerprintOf(attempt),
    verdict,
    by,
    ...(by !== 'voice' && { workings: { choice, dice, note, figures } }),
  };
  const isOwners = by !== 'voice' && sheets.has(target);
  const actor = isOwners ? target : sheets.has(source) ? source : hostOf(log);
  const shared = { title, actor, thread, rollId: id };

  const once = `${answerPayouts(id)}${target}`;
  const voids = entries.filter((entry) => entry.once === once);
  // A choice always has a payout, so that of two made at once the same one counts in both.
  const isPaid = intents.length + voids.length > 0 || by === 'choice';
  return [
    {
      ...shared,
      type: 'answer',
      once: `${id}:${target}:${number}`,
      answer,
      alsoIn: log,
      intents: costs,
    },
    ...(isPaid ? [{ ...shared, type: 'payout', once, voids, intents } as const] : []),
  ];
}

/** How the settle-once keys of an attempt's effects begin. */
export const answerPayouts = (attemptId: string) => `${attemptId}/at/`;

/** Empty if it cannot be answered here and now. */
export function answerTarget(
  context: ActionContext,
  resolver: Resolver,
  attempt: Attempt,
  target: Target,
  given: Given = {},
): EntryDraft[] {
  const answering = answerFrom(context, resolver, attempt, target, given);
  return answering ? draftsOfAnswer(context, context.focus, attempt, target.id, answering) : [];
}

/** Answers for every target that is still to answer, and that needs neither a choice nor another device. */
export const answerAll = (context: ActionContext, resolver: Resolver, attempt: Attempt) =>
  inTurn(
    context,
    ...unanswered(attempt, context.focus.answers).map(
      (target) => (now: ActionContext) => answerTarget(now, resolver, attempt, target),
    ),
  );
