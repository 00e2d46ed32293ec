import type { EntryDraft } from '../action/action';
import { unrecorded, type Move } from '../action/move';
import { refuse } from '../action/refusal';
import { groupBy, sameData } from '../collections';
import type { ThreadId } from '../ids';
import { inOrder, isUndo, type Entry } from '../journal/entry';
import { liveAcross } from '../journal/liveness';
import {
  isOfMove,
  isPlay,
  mention,
  standingSteps,
  summarise,
  type Thread,
} from '../journal/thread';

// These moves only void entries. `replay` then works out what that means for the moves after them.

const entriesOf = (thread: ThreadId, entries: readonly Entry[]) =>
  entries.filter((entry) => entry.thread === thread);

/** Voids every stage. An inverse delta would go wrong at a cap: Hope 6, gain, undo must give 6. */
export function undoDraft(thread: Thread, entries: readonly Entry[]): EntryDraft {
  const { id, actor, title } = thread;
  if (thread.final) refuse(`${mention(thread)} cannot be undone. Delete it instead.`);
  const voids = entriesOf(id, entries).filter(isPlay);
  return { type: 'undo', title, actor, thread: id, voids, intents: [] };
}

/** `later` are the moves that stand on it, which the player has agreed to take back too. */
export const undo = (thread: Thread, later: readonly Thread[] = []): Move =>
  unrecorded({
    actor: thread.actor,
    thread: thread.id,
    otherThreads: later.map(({ id }) => id),
    run: ({ focus }) => {
      const entries = [...focus.entries, ...focus.related];
      const isStanding = ({ id }: Thread) => !summarise(entriesOf(id, entries))?.undone;
      if (!isStanding(thread)) refuse(`${mention(thread)} is already undone.`);
      const all = [...later.filter(isStanding), thread];
      const together = all.length > 1 ? all.map(({ id }) => id) : undefined;
      return all.map((each) => ({ ...undoDraft(each, entries), together }));
    },
  });

/** Voids these undos, thread by thread. */
const redoDrafts = (undoings: readonly Entry[]): EntryDraft[] =>
  [...groupBy(undoings, ({ thread }) => thread).values()].flatMap((voids) =>
    voids.slice(0, 1).map(({ thread, actor, event }) => ({
      type: 'redo',
      title: event.title,
      actor,
      thread,
      voids,
      intents: [],
    })),
  );

/** Brings back a thread, and all that was undone in the same step. */
export function redo(thread: Thread): Move {
  const others = (thread.undoneWith ?? []).filter((id) => id !== thread.id);
  return unrecorded({
    actor: thread.actor,
    thread: thread.id,
    otherThreads: others,
    run: ({ focus }) => {
      const undoings = liveAcross([...focus.entries, ...focus.related]).filter(isUndo);
      const own = entriesOf(thread.id, undoings)[0] ?? refuse(`${mention(thread)} is not undone.`);
      const isTogether = ({ event }: Entry) => sameData(event.together, own.event.together);
      const later = undoings.filter((entry) => others.includes(entry.thread) && isTogether(entry));
      return redoDrafts([...later, ...entriesOf(thread.id, undoings)]);
    },
  });
}

/**
 * Voids only one step of a thread, by default its last: a late bonus, a choice, or one member's dice.
 * What devices made of that step by themselves goes with it, and any follow-up that it undid comes back.
 */
export const takeBack = ({ id, actor, title }: Thread, step?: string): Move =>
  unrecorded({
    actor,
    thread: id,
    run: ({ focus: { entries, related } }) => {
      const later = standingSteps(entries).slice(1);
      const taken =
        later.findLast((each) => (step ?? each) === each) ??
        refuse('There is no step to take back.');
      const ordered = inOrder(entries);
      const since = ordered.slice(ordered.findIndex(({ action }) => action === taken));
      const actions = [
        taken,
        ...since.filter(({ event }) => event.automatic).map(({ action }) => action),
      ];
      const isTaken = ({ action }: Entry) => actions.includes(action);
      const takingBack = (thread: ThreadId, voids: Entry[]): EntryDraft => ({
        type: 'take-back',
        title,
        actor,
        thread,
        voids,
        intents: [],
      });
      const spared = groupBy(related.filter(isOfMove).filter(isTaken), ({ thread }) => thread);
      return [
        ...redoDrafts(liveAcross(related).filter(isUndo).filter(isTaken)),
        ...[...spared].map(([thread, voids]) => takingBack(thread, voids)),
        takingBack(id, entries.filter(isTaken)),
      ];
    },
  });
