import { createElement, use } from 'react';
import { answerOf, isFresh, type Attempt, type Target } from '@/rules/core/attempt/attempt';
import { questionFor } from '@/rules/core/attempt/resolver';
import { isOfPastFight } from '@/rules/core/attempt/scene';
import type { Thread } from '@/rules/core/journal/thread';
import { useRules } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Act } from '../acting';
import { LinkingContext } from '../link/linking-context';

export interface AnswerProps {
  thread: Thread;
  attempt: Attempt;
  target: Target;
}

/** What the rules let a target's owner do about an attempt, before or after its verdict. */
export function useOffers({ thread: { answers = [] }, attempt, target }: AnswerProps) {
  const gameState = useGameState();
  const { resolver, choose } = useRules().answers;
  const answer = answerOf(answers, attempt, target.id);
  const verdict = answer && isFresh(answer, attempt) ? answer.verdict : null;
  const isOver = isOfPastFight(gameState, attempt);
  if (isOver || answer?.by === 'voice' || answer?.by === 'sparing') return [];
  return resolver
    .offers(gameState, questionFor(attempt, target.id, answer), verdict)
    .map((offer) => ({
      ...offer,
      move: choose(attempt, target.id, offer.choice, verdict === null),
    }));
}

export function Offers(props: AnswerProps) {
  return useOffers(props).map(({ label, detail, isMain, move }) => (
    <Act key={label} look={isMain ? 'primary' : 'plain'} className="grow" action={move}>
      <span>
        {label}
        {detail && <span className="block text-xs font-normal"> {detail}</span>}
      </span>
    </Act>
  ));
}

/** The choice that a target's owner must make before anything lands. */
export function Respond(props: AnswerProps) {
  const { attempt, target } = props;
  const { choose } = useRules().answers;
  const form = use(LinkingContext)?.respondTo?.(attempt);
  if (!form) return <Offers {...props} />;
  return createElement(form, {
    attempt,
    target: target.id,
    choose: (choice) => choose(attempt, target.id, choice, true),
  });
}
