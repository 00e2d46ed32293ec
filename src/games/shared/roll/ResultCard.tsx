import { clsx } from 'clsx';
import { StepBack } from 'lucide';
import { memo, type ReactNode } from 'react';
import { isClosed } from '@/rules/core/attempt/scene';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { takeBack } from '@/rules/core/undo/undo';
import { dotted } from '@/rules/core/words';
import { useSayIn } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Badge } from '@/widgets/display/text';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { Changes, RollLine, RollResult } from '@/widgets/rolls/RollResult';
import { ThreadSummary } from '@/widgets/rolls/ThreadSummary';
import { ActIcon } from '../acting';
import { Answers } from '../attempt/Answers';
import { RulingsUsed } from './RulingsUsed';

export interface ResultCardProps {
  thread: Thread;
  /** The legal next steps. */
  steps?: (roll: RollRecord, thread: Thread) => ReactNode;
}

export const ResultCard = memo(function ResultCard({ thread, steps }: ResultCardProps) {
  const { mayTakeBack } = useSayIn(thread);
  const gameState = useGameState();
  const latest = latestRollOf(thread);
  if (!latest) {
    return (
      <section aria-label="Result" className={clsx(CARD_CLASS, 'p-3')}>
        <ThreadSummary thread={thread} answers={<Answers thread={thread} />} />
      </section>
    );
  }
  const others = thread.rolls.filter((roll) => roll !== latest && roll.parent !== null);
  const hasStepBack =
    thread.steps > 1 && !thread.final && !isClosed(gameState, latest, thread.attempts ?? []);
  return (
    <section
      aria-label="Result"
      tabIndex={-1}
      className={clsx(CARD_CLASS, 'space-y-2 overflow-clip p-3 outline-none')}
    >
      {others.map((roll) => (
        <RollLine key={roll.id} roll={roll} named />
      ))}
      <div className="relative px-9">
        <h2 className="text-center caption">{dotted(latest.who, latest.title)}</h2>
        {mayTakeBack && hasStepBack && (
          <ActIcon
            icon={StepBack}
            label="Take back the last step"
            className="absolute -top-3 -right-3"
            action={takeBack(thread)}
          />
        )}
      </div>
      <RollResult roll={latest} />
      {latest.awaits === 'option' && (
        <p className="text-center">
          <Badge hue="text-amber">Its payout is held until it is kept</Badge>
        </p>
      )}
      <Answers thread={thread} />
      <Changes thread={thread} actor={latest.who} className="justify-center" />
      <RulingsUsed thread={thread} className="text-center" />
      {!thread.final && steps?.(latest, thread)}
    </section>
  );
});
