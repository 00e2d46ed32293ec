import { clsx } from 'clsx';
import type { Thread } from '@/rules/core/journal/thread';
import { dotted } from '@/rules/core/words';
import { useRules } from '@/stores/dispatch';

/** The rulings that a roll was made under, where they were not the defaults. */
export function RulingsUsed({ thread, className }: { thread: Thread; className?: string }) {
  const changed = useRules().rulings.flatMap(({ id, title, options }) => {
    const used = options
      .slice(1)
      .find((option) => thread.rolls.some(({ rulings }) => rulings[id] === option.id));
    return used ? `${title}: ${used.label}` : [];
  });
  if (changed.length === 0) return null;
  return (
    <p className={clsx('text-xs text-soft', className)}>Table ruling · {dotted(...changed)}</p>
  );
}
