import { groupBy } from '../collections';
import { toEntryId, type SheetId } from '../ids';
import { blankLike, inOrder, type Entry } from '../journal/entry';
import { isPlay } from '../journal/thread';
import { holdsOn } from '../sheet/assumption';
import type { Sheet } from '../sheet/sheet';

/** Whether something that the entry assumed of this sheet has changed. */
export const isOvertaken = (sheet: Sheet | undefined, id: SheetId, { assumes = [] }: Entry) =>
  assumes.some((assumption) => assumption.sheet === id && !holdsOn(sheet, assumption));

/**
 * Undoes a thread that another device's move overtook. The entries follow from the thread alone, so
 * every device that finds the clash writes the very same ones.
 */
export function setAside(thread: readonly Entry[]): Entry[] {
  return [...groupBy(inOrder(thread), ({ log }) => log).values()].flatMap((entries) => {
    const [first] = entries;
    const last = entries.at(-1);
    if (!first || !last) return [];
    const { title, who } = first.event;
    return {
      ...blankLike(first),
      id: toEntryId(`${first.id}-clash-${entries.length}`),
      action: `${first.action}-clash`,
      stamp: last.stamp + 1,
      voids: entries.filter(isPlay).map(({ id }) => id),
      event: { type: 'undo', title, who, changes: [], clashed: true },
    };
  });
}
