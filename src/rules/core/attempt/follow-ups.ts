import type { ActionContext, EntryDraft } from '../action/action';
import { undoDraft } from '../undo/undo';
import { draftsOfAnswer } from './answering';
import { answerOf, hitsOf, MISS, type Answer, type Heard } from './attempt';

/**
 * Damage follows a hit. A target that turns out to have been missed is spared it, and it is undone
 * if nobody was hit, or if it left out someone who was.
 */
export function keepFollowUpsTrue(context: ActionContext, heard: readonly Heard[]): EntryDraft[] {
  if (heard.every(({ verdict }) => (verdict?.isHit ?? null) === null)) return [];
  const hits = hitsOf({ heard }).map(({ id }) => id);
  const { related } = context.focus;

  return context.dependents.flatMap((thread) => {
    const { attempts: [followUp] = [], answers = [] } = thread;
    if (!followUp) return [];
    const isMissed = (answer: Answer | undefined) =>
      answer?.by === 'sparing' && answer.verdict.isHit === false;
    const struck = followUp.targets
      .map(({ id }) => id)
      .filter((id) => !isMissed(answerOf(answers, followUp, id)));
    if (hits.length === 0 || hits.some((id) => !struck.includes(id)))
      return undoDraft(thread, related);

    const sparing = { by: 'sparing', verdict: MISS } as const;
    return struck
      .filter((id) => !hits.includes(id))
      .flatMap((id) =>
        draftsOfAnswer(context, { entries: related, answers }, followUp, id, sparing),
      )
      .map((draft): EntryDraft => ({ ...draft, lapsed: true }));
  });
}
