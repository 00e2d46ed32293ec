import { Megaphone } from 'lucide';
import { useEffect, useState } from 'react';
import { SPARED } from '@/rules/core/attempt/answering';
import { answerOf, fingerprintOf, isFresh, type Answer } from '@/rules/core/attempt/attempt';
import { isOfPastFight } from '@/rules/core/attempt/scene';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { useRules } from '@/stores/dispatch';
import { isPlayedOn, useLink, useLinks } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Glyph } from '@/widgets/display/Glyph';
import { AnswerLine } from '@/widgets/rolls/AnswerLine';
import { Act } from '../acting';
import { Offers, Respond, type AnswerProps } from './Respond';

/** How long a connected GM's device may take, before the player is offered the spoken way. */
const PATIENCE = 2500;

function useIsOverdue(table: SheetId): boolean {
  const hasGm = useLinks(({ statuses }) =>
    statuses[table]?.peers.some(({ role }) => role === 'gm'),
  );
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  return isLate || !hasGm;
}

function Calls({
  attempt,
  target,
  except,
  onDone,
}: AnswerProps & { except?: string; onDone?: () => void }) {
  const { resolver, call } = useRules().answers;
  return resolver
    .calls(attempt.data)
    .filter(({ outcome }) => outcome !== except)
    .map((verdict) => (
      <Act
        key={verdict.outcome}
        className="grow"
        aria-label={`${verdict.text}, ${target.name}`}
        action={call(attempt, target.id, verdict)}
        onDone={onDone}
      >
        {verdict.text}
      </Act>
    ));
}

/** The target's sheet is out of reach, so the roller says it aloud and enters what they hear. */
function ByVoice(props: AnswerProps) {
  const { attempt, target, thread } = props;
  const { resolver, call } = useRules().answers;
  if (!useIsOverdue(thread.host)) return null;
  return (
    <>
      <p className="basis-full text-sm text-amber">
        <Glyph icon={Megaphone} className="mr-1 inline size-4" />
        Say it aloud: <strong>{attempt.said}</strong>
      </p>
      <Calls {...props} />
      {resolver.calls(attempt.data).length === 0 && (
        <Act
          className="grow"
          aria-label={`I told the GM, ${target.name}`}
          action={call(attempt, target.id, SPARED)}
        >
          I told the GM
        </Act>
      )}
    </>
  );
}

/** The GM's word, over the rules' verdict or in place of a player who does not answer. */
function Overruling({
  answer,
  onDone,
  ...props
}: AnswerProps & { answer: Answer | undefined; onDone: () => void }) {
  const { attempt, target } = props;
  const { resolver, call } = useRules().answers;
  return (
    <>
      {!answer && <Respond {...props} />}
      <Calls {...props} except={answer?.verdict.outcome} onDone={onDone} />
      {resolver.calls(attempt.data).length === 0 && (
        <Act className="grow" action={call(attempt, target.id, SPARED)} onDone={onDone}>
          It has no effect
        </Act>
      )}
    </>
  );
}

function AnswerRow(props: AnswerProps) {
  const { thread, attempt, target } = props;
  const gameState = useGameState();
  const link = useLink(thread.host);
  const [isOverruling, setOverruling] = useState(false);
  const last = answerOf(thread.answers ?? [], attempt, target.id);
  const answer = isFresh(last, attempt) ? last : undefined;
  const sheet = gameState.sheets.get(target.id);
  const isOwned = isPlayedOn(link, sheet);
  const isOver = isOfPastFight(gameState, attempt);
  const isFinal =
    answer?.by === 'sparing' || (answer?.by === 'voice' && answer.verdict.isHit === null);
  // A choice that is the GM's own is in the prompts below, and needs no second place.
  const canOverrule =
    link?.role !== 'player' &&
    sheet &&
    target.id !== attempt.source &&
    !isFinal &&
    (answer || !isOwned);
  const isRollers = isPlayedOn(link, gameState.sheets.get(attempt.source));

  return (
    <li className="flex flex-wrap items-center gap-1.5 py-1">
      <AnswerLine
        name={target.name}
        answer={answer}
        pending={isOver ? 'Never answered' : 'Waiting…'}
        className="min-h-9 min-w-0 flex-1 basis-1/2"
      />
      {canOverrule && (
        <Button
          look="quiet"
          aria-expanded={isOverruling}
          aria-label={`${answer ? 'Overrule' : 'Answer here'}, ${target.name}`}
          onClick={() => setOverruling(!isOverruling)}
        >
          {answer ? 'Overrule' : 'Answer here'}
        </Button>
      )}
      <div className="flex basis-full flex-wrap gap-1.5 empty:hidden">
        {canOverrule && isOverruling && (
          <Overruling {...props} answer={answer} onDone={() => setOverruling(false)} />
        )}
        {answer && isOwned && <Offers {...props} />}
        {!answer && !sheet && isRollers && <ByVoice key={fingerprintOf(attempt)} {...props} />}
      </div>
    </li>
  );
}

/** How each target of a thread's attempts has met them. */
export function Answers({ thread }: { thread: Thread }) {
  const { attempts = [] } = thread;
  if (attempts.length === 0) return null;
  return (
    <ul
      aria-label="Targets’ answers"
      aria-live="polite"
      className="divide-y divide-line border-y border-line"
    >
      {attempts.flatMap((attempt) =>
        attempt.targets.map((target) => (
          <AnswerRow
            key={`${attempt.id} ${target.id}`}
            thread={thread}
            attempt={attempt}
            target={target}
          />
        )),
      )}
    </ul>
  );
}
