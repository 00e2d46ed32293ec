import { Refusal, refuse } from '../action/refusal';
import { isUndo, type Entry } from '../journal/entry';
import { byOrder, mention, summariseAll, type Thread } from '../journal/thread';
import { listed } from '../words';
import { replay, type Replayer } from './replay';
import type { Stretch } from './steps';

/** An undo that later moves stand on. The player can agree to take those back too. */
export class UndoNeedsMore extends Refusal {
  constructor(
    readonly thread: Thread,
    /** All that must go with it, oldest first. */
    readonly later: readonly Thread[],
    readonly isSure: boolean,
  ) {
    super(`${listed(later.map(mention))} came later, and cannot stand without this.`);
  }
}

/** The entries to store for a change to the past: the change itself, and the moves that it restates. */
export function reconcile(replayer: Replayer, stretch: Stretch, change: readonly Entry[]): Entry[] {
  const { restated, fallen, isSure } = replay(replayer, stretch, change);
  const [first] = fallen;
  if (!first) return [...change, ...restated];

  const final = fallen.find((thread) => thread.final);
  if (final) refuse(`${mention(final)} came later and depends on this, and cannot be undone.`);
  const changed = summariseAll(stretch.entries).filter(({ id }) =>
    change.some(({ thread }) => thread === id),
  );
  const asked = changed.find(({ id }) => id === change.at(-1)?.thread);
  if (asked && change.every(isUndo)) {
    const later = [...changed.filter((thread) => thread !== asked), ...fallen];
    throw new UndoNeedsMore(asked, later.sort(byOrder), isSure);
  }
  const inTheWay = fallen.find(({ id }) => !changed.some((thread) => thread.id === id));
  if (inTheWay)
    refuse(`${mention(inTheWay)} came later, and could not stand after this. Undo that first.`);
  return refuse(`${mention(first)} needs something that has since been spent, removed or undone.`);
}
