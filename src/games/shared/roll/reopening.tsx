import { Maximize2 } from 'lucide';
import { useState } from 'react';
import type { ThreadId } from '@/rules/core/ids';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { IconButton } from '@/widgets/buttons/Button';

/** The newest roll is the one in play, unless an earlier one has been reopened since it was made. */
export function useReopening(threads: readonly Thread[]) {
  const [chosen, setChosen] = useState<{ id: ThreadId; over: ThreadId | undefined } | null>(null);
  const [newest] = threads;
  const reopened =
    chosen?.over === newest?.id ? threads.find(({ id }) => id === chosen?.id) : undefined;
  const shown = reopened ?? newest;
  return {
    shown,
    earlier: threads.filter((thread) => thread !== shown),
    reopenButton: (thread: Thread) =>
      (latestRollOf(thread) ?? thread.attempts) && (
        <IconButton
          icon={Maximize2}
          label={`Reopen ${thread.title}`}
          onClick={() => setChosen({ id: thread.id, over: newest?.id })}
        />
      ),
  };
}
