import type { Action, ActionContext } from '../action/action';
import { refuse } from '../action/refusal';
import { liveEntries } from './liveness';
import { isPlay, isUndo, mention, standingSteps, type Thread } from './thread';

/** Voids every stage. An inverse delta would go wrong at a cap: Hope 6, gain, undo must give 6. */
export function undo(thread: Thread): Action {
  const { id, actor, title } = thread;
  return {
    actor,
    thread: id,
    run: (context) => {
      const { entries } = context.focus;
      if (thread.final) refuse(`${mention(thread)} cannot be undone. Delete it instead.`);
      if (liveEntries(entries).some(isUndo)) refuse(`${mention(thread)} is already undone.`);
      refuseIfBuiltOn(context);
      const voids = entries.filter(isPlay);
      return [{ type: 'undo', title, actor, thread: id, voids, intents: [] }];
    },
  };
}

/** Voids only a roll's last step: a late bonus, a choice, or one member's dice. */
export function takeBack({ id, actor, title }: Thread): Action {
  return {
    actor,
    thread: id,
    run: (context) => {
      const { entries } = context.focus;
      const last =
        standingSteps(entries).slice(1).at(-1) ?? refuse('There is no step to take back.');
      refuseIfBuiltOn(context);
      const voids = entries.filter(({ action }) => action === last);
      return [{ type: 'take-back', title, actor, thread: id, voids, intents: [] }];
    },
  };
}

export function redo(thread: Thread): Action {
  const { id, actor, title } = thread;
  return {
    actor,
    thread: id,
    run: ({ focus }) => {
      const voids = liveEntries(focus.entries).filter(isUndo);
      if (voids.length === 0) refuse(`${mention(thread)} is not undone.`);
      return [{ type: 'redo', title, actor, thread: id, voids, intents: [] }];
    },
  };
}

export const builtOnBy = (later: Pick<Thread, 'title' | 'who'>) =>
  `${mention(later)} came later and depends on this. Undo that first.`;

export function refuseIfBuiltOn({ focus }: ActionContext): void {
  const [dependent] = focus.dependents;
  if (dependent) refuse(builtOnBy(dependent));
}
