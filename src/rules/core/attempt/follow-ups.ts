import type { ActionContext, EntryDraft } from '../action/action';
import type { Thread } from '../journal/thread';
import { hostOf } from '../sheet/sheet';
import { undoDraft } from '../undo/undo';
import { answerTarget, draftsOfAnswer } from './answering';
import {
  answerOf,
  hitsOf,
  MISS,
  type Answer,
  type Attempt,
  type Heard,
  type Target,
} from './attempt';
import type { Resolver } from './resolver';

const isMissed = (answer: Answer | undefined) =>
  answer?.by === 'sparing' && answer.verdict.isHit === false;

/** The damage that was rolled, on targets that it left out. Null if one that was spared it cannot take it here. */
function landLate(
  context: ActionContext,
  resolver: Resolver,
  followUp: Attempt,
  late: readonly Target[],
): EntryDraft[] | null {
  const isNew = ({ id }: Target) => !followUp.targets.some((target) => target.id === id);
  const added = late.filter(isNew).map((target): Target => ({ ...target, isLate: true }));
  const attempt = { ...followUp, targets: [...followUp.targets, ...added] };
  const landings = late.map((target) => ({
    target,
    drafts: answerTarget(context, resolver, attempt, target),
  }));
  if (landings.some(({ target, drafts }) => drafts.length === 0 && !isNew(target))) return null;

  const { thread, title, source, log } = attempt;
  const actor = context.sheets.has(source) ? source : hostOf(log);
  const widening: EntryDraft = {
    type: 'attack',
    title,
    actor,
    thread,
    attempt,
    alsoIn: log,
    intents: [],
  };
  return [...(added.length > 0 ? [widening] : []), ...landings.flatMap(({ drafts }) => drafts)];
}

function keepTrue(
  outer: ActionContext,
  resolver: Resolver,
  thread: Thread,
  hits: readonly Target[],
): EntryDraft[] {
  const { attempts: [followUp] = [], answers = [] } = thread;
  if (!followUp) return [];
  const { related } = outer.focus;
  const context = { ...outer, focus: { ...outer.focus, entries: related, answers } };
  const struck = followUp.targets.filter(({ id }) => !isMissed(answerOf(answers, followUp, id)));
  const lacking = (among: readonly Target[]) => (target: Target) =>
    !among.some(({ id }) => id === target.id);

  const landed =
    hits.length > 0 && landLate(context, resolver, followUp, hits.filter(lacking(struck)));
  if (!landed) return [undoDraft(thread, related)];
  const sparing = { by: 'sparing', verdict: MISS } as const;
  const spared = struck
    .filter(lacking(hits))
    .flatMap(({ id }) => draftsOfAnswer(context, context.focus, followUp, id, sparing));
  return [...landed, ...spared].map((draft) => ({ ...draft, lapsed: true }));
}

/**
 * Damage follows a hit, and is rolled once. A target that turns out to have been missed is spared it,
 * one that turns out to have been hit takes it, and it is undone if nobody was hit.
 */
export function keepFollowUpsTrue(
  context: ActionContext,
  resolver: Resolver,
  heard: readonly Heard[],
): EntryDraft[] {
  if (heard.every(({ verdict }) => (verdict?.isHit ?? null) === null)) return [];
  return context.dependents.flatMap((thread) =>
    keepTrue(context, resolver, thread, hitsOf({ heard })),
  );
}
