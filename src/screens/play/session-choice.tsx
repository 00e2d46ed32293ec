import { useState } from 'react';
import { groupBy } from '@/rules/core/collections';
import type { Thread } from '@/rules/core/journal/thread';
import { dotted } from '@/rules/core/words';
import { formatDate } from '@/widgets/display/dates';
import { Select } from '@/widgets/forms/fields';

/** Enough for many evenings, and quick on any phone. */
export const THREADS_CHARTED = 2000;

/** One session's threads, newest first, and the control that picks another session. */
export function useSessionChoice(threads: readonly Thread[]) {
  const [chosen, setChosen] = useState<string | null>(null);
  const sessions = [...groupBy(threads, ({ session }) => session ?? '')];
  const [id, ofSession] = sessions.find(([each]) => each === chosen) ?? sessions[0] ?? [];
  const options = sessions.map(([each, [latest]], at) => ({
    id: each,
    label: dotted(at === 0 ? 'The latest' : `${at} before`, latest && formatDate(latest.time)),
  }));
  const picker = id !== undefined && sessions.length > 1 && (
    <Select label="Session" options={options} value={id} onChange={setChosen} />
  );
  return { ofSession, picker };
}
