import { clsx } from 'clsx';
import { StepBack } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import type { RollRecord } from '@/rules/core/roll-record';
import { latestRollOf, type Thread } from '@/rules/core/thread';
import { takeBack } from '@/rules/core/undo';
import { dotted } from '@/rules/core/words';
import { Disclosure } from '@/widgets/Disclosure';
import { CARD_CLASS, Panel } from '@/widgets/Panel';
import { Changes, RollLine, RollResult } from '@/widgets/RollResult';
import { Hint } from '@/widgets/text';
import { ThreadSummary } from '@/widgets/ThreadSummary';
import { ActIcon } from './acting';
import { useReopening } from './reopening';
import { RulingsUsed } from './RulingsUsed';

/** For a builder's form: it fills the screen, so that its ThrowBar sits at the foot. */
export const BUILDER_CLASS = 'flex flex-1 flex-col gap-2.5';

/** How many rolls to load for `RollLayout`. */
export const ROLLS_SHOWN = 5;

interface ResultCardProps {
  thread: Thread;
  /** The legal next steps. */
  steps?: (roll: RollRecord, thread: Thread) => ReactNode;
}

export function ResultCard({ thread, steps }: ResultCardProps) {
  const latest = latestRollOf(thread);
  if (!latest) {
    return (
      <section aria-label="Result" className={clsx(CARD_CLASS, 'p-3')}>
        <ThreadSummary thread={thread} />
      </section>
    );
  }
  const others = thread.rolls.filter((roll) => roll !== latest && roll.parent !== null);
  return (
    <section aria-label="Result" className={clsx(CARD_CLASS, 'space-y-2 p-3')}>
      {others.map((roll) => (
        <RollLine key={roll.id} roll={roll} named />
      ))}
      <div className="relative px-9">
        <h2 className="text-center caption">{dotted(latest.who, latest.title)}</h2>
        {thread.steps > 1 && !thread.final && (
          <ActIcon
            icon={StepBack}
            label="Take back the last step"
            className="absolute -top-3 -right-3"
            action={takeBack(thread)}
          />
        )}
      </div>
      <RollResult roll={latest} />
      <Changes thread={thread} actor={latest.who} className="justify-center" />
      <RulingsUsed thread={thread} className="text-center" />
      {!thread.final && steps?.(latest, thread)}
    </section>
  );
}

interface RollLayoutProps {
  /** Newest first. */
  threads: readonly Thread[];
  /** A new roll is being set up, so a phone has no room for the last result. */
  isBuilding?: boolean;
  steps?: ResultCardProps['steps'];

  children: ReactNode;
}

/** The result above the builder on a phone, and beside it, with the earlier ones, on a tablet. */
export function RollLayout({ threads, isBuilding, steps, children }: RollLayoutProps) {
  const { shown: latest, earlier, reopenButton } = useReopening(threads);
  const list = useDeferredValue(
    earlier.map((thread) => (
      <ThreadSummary key={thread.id} thread={thread} action={steps && reopenButton(thread)} />
    )),
  );
  const top = useRef<HTMLDivElement>(null);
  const isOpen = latest?.rolls.some(({ stage }) => stage !== 'settled');
  const isHidden = !latest || (isBuilding && !isOpen);

  useEffect(() => {
    // In the frame, where the layout that it needs is done anyway.
    const frame = requestAnimationFrame(() => top.current?.closest('main')?.scrollTo({ top: 0 }));
    return () => cancelAnimationFrame(frame);
  }, [latest?.latestRoll]);

  return (
    <div
      ref={top}
      className="mx-auto flex min-h-full max-w-5xl flex-col gap-x-6 gap-y-2.5 px-3 pt-2.5 md:h-full md:flex-row-reverse"
    >
      <div
        className={clsx(
          'space-y-2.5 md:w-1/2 md:overflow-y-auto md:pb-3',
          isHidden && 'max-md:hidden',
        )}
      >
        {latest && <ResultCard thread={latest} steps={steps} />}
        <Panel title="Earlier rolls" className="max-md:hidden">
          {earlier.length === 0 && <Hint>Rolls gather here as you play.</Hint>}
          {list}
        </Panel>
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-2.5 md:-mx-3 md:overflow-y-auto md:px-3">
        {steps && earlier.length > 0 && !isBuilding && (
          <Disclosure summary="Earlier rolls" className="-my-2 md:hidden">
            {list}
          </Disclosure>
        )}
        {children}
      </div>
    </div>
  );
}
