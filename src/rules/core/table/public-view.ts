import type { SheetState } from '@/rules/core/action/action';
import { answerOf } from '@/rules/core/attempt/attempt';
import type { SheetId } from '@/rules/core/ids';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { isPrivate } from '@/rules/core/sheet/sheet';
import { capitalise, dotted } from '@/rules/core/words';

// What a display may show. It is given nothing else.

export const publicSheets = ({ sheets }: SheetState, table: SheetId): SheetState => ({
  sheets: new Map([...sheets].filter(([, { log }]) => log === table)),
});

export interface PublicRoll {
  /** Null for a foe's, whose dice are secret. */
  roll: RollRecord | null;
  title: string;
  /** What a foe's roll came to, and what each target made of it. */
  lines: string[];
}

/** Null if none of it is public. */
export function publicRollIn(shown: SheetState, thread: Thread): PublicRoll | null {
  const latest = latestRollOf(thread);
  const roll = latest && shown.sheets.has(latest.actor) ? latest : null;
  const attempt = thread.attempts?.findLast(({ log }) => !isPrivate(log));
  const verdicts = (attempt?.targets ?? []).flatMap(({ id, name }) => {
    const verdict = attempt && answerOf(thread.answers ?? [], attempt, id)?.verdict;
    return verdict ? `${name}: ${verdict.text}` : [];
  });
  if (roll) return { roll, title: dotted(roll.who, roll.title), lines: verdicts };
  return attempt
    ? {
        roll,
        title: dotted(attempt.who, attempt.title),
        lines: [capitalise(attempt.said), ...verdicts],
      }
    : null;
}
