import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { capitalise, dotted } from '@/rules/core/words';
import { formatTime } from '../display/dates';
import { Badge } from '../display/text';
import { AnswerLines } from './AnswerLine';
import { Changes, RollLine } from './RollResult';
import { unrolledAttempts } from './wording';

interface ThreadSummaryProps {
  thread: Thread;
  action?: ReactNode;
  /** In place of the plain list of its targets' answers. */
  answers?: ReactNode;
}

/** One row of History, or of a list of the latest rolls. */
export function ThreadSummary({ thread, action, answers }: ThreadSummaryProps) {
  const children = thread.rolls.filter((roll) => roll.parent !== null);
  const roots = thread.rolls.filter((roll) => roll.parent === null);
  return (
    <div className="flex items-start gap-1">
      <div className={clsx('min-w-0 flex-1 space-y-1', thread.undone && 'line-through grayscale')}>
        <p className="text-sm leading-tight">
          <bdi className="font-semibold">{thread.title}</bdi>{' '}
          <span className="text-xs text-soft">
            {dotted(
              !thread.title.includes(thread.who) && thread.who,
              formatTime(thread.time),
              thread.undone && 'undone',
            )}
          </span>
        </p>
        {children.length > 0 && (
          <div className="space-y-1.5 border-l-2 border-line pl-2.5">
            {children.map((roll) => (
              <RollLine key={roll.id} roll={roll} named />
            ))}
          </div>
        )}
        {roots.map((roll) => (
          <RollLine key={roll.id} roll={roll} />
        ))}
        {unrolledAttempts(thread).map(({ id, said }) => (
          <p key={id} className="font-display">
            {capitalise(said)}
          </p>
        ))}
        {answers ?? <AnswerLines thread={thread} />}
        <Changes thread={thread} />
        {latestRollOf(thread)?.awaits === 'option' && !thread.undone && (
          <Badge hue="text-amber">Still open: it pays out once it is kept</Badge>
        )}
      </div>
      {action}
    </div>
  );
}
