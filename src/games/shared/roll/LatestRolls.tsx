import { useEffect, useRef, useState } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { keepRoll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { useRules } from '@/stores/dispatch';
import { useLatestRolls } from '@/stores/history';
import { useNotices } from '@/stores/notices';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { ThreadSummary } from '@/widgets/rolls/ThreadSummary';
import { Act } from '../acting';
import { useReopening } from './reopening';
import { ResultCard, type ResultCardProps } from './ResultCard';

const SHOWN = 8;

interface LatestRollsProps {
  id: SheetId;
  /** With these, the newest roll is shown in full and can be played on from here. */
  steps?: ResultCardProps['steps'];
}

/** An open roll has paid nothing out yet, so it can be kept from here. */
function Keep({ roll, className }: { roll: RollRecord; className?: string }) {
  const rules = useRules();
  return (
    roll.awaits === 'option' && (
      <Act className={className} action={keepRoll(rules, roll)}>
        Keep
      </Act>
    )
  );
}

/** On a phone the result lies far below the button that rolled it. */
function LiveResult({ thread, steps }: { thread: Thread } & Pick<LatestRollsProps, 'steps'>) {
  const ref = useRef<HTMLDivElement>(null);
  const isOwn = useNotices(({ last }) => last?.id === thread.id);
  const [openedOn] = useState(thread.id);

  useEffect(() => {
    if (isOwn && thread.id !== openedOn && (latestRollOf(thread) ?? thread.attempts))
      scrollIntoView(ref.current);
  }, [isOwn, openedOn, thread]);

  return (
    <div ref={ref} className="scroll-my-3">
      <ResultCard
        thread={thread}
        steps={(roll) => (
          <>
            {steps?.(roll, thread)}
            <Keep roll={roll} className="w-full" />
          </>
        )}
      />
    </div>
  );
}

export function LatestRolls({ id, steps }: LatestRollsProps) {
  const threads = useLatestRolls(id, SHOWN);
  const { shown, earlier: others, reopenButton } = useReopening(threads ?? []);
  const live = steps && shown;
  const earlier = live ? others : threads;
  return (
    <>
      {live && <LiveResult thread={live} steps={steps} />}
      <Panel title={live ? 'Earlier rolls' : 'Latest rolls'}>
        {earlier?.length === 0 && <Hint>{live ? 'None.' : 'Nobody has rolled yet.'}</Hint>}
        <ul className="divide-y divide-line *:py-2 *:first:pt-0 *:last:pb-0">
          {earlier?.map((thread) => {
            const roll = latestRollOf(thread);
            const keep = roll?.awaits === 'option' && <Keep roll={roll} />;
            return (
              <li key={thread.id}>
                <ThreadSummary thread={thread} action={keep || (steps && reopenButton(thread))} />
              </li>
            );
          })}
        </ul>
      </Panel>
    </>
  );
}
