import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { dotted } from '@/rules/core/words';
import { formatTime } from '../display/dates';
import { Badge } from '../display/text';
import { Changes, RollLine } from './RollResult';

/** One row of History, or of a list of the latest rolls. */
export function ThreadSummary({ thread, action }: { thread: Thread; action?: ReactNode }) {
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
        <Changes thread={thread} />
        {latestRollOf(thread)?.awaits === 'option' && !thread.undone && (
          <Badge hue="text-amber">Still open: it pays out once it is kept</Badge>
        )}
      </div>
      {action}
    </div>
  );
}
