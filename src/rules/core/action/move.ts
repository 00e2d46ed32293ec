import { FIGHT_IS_OVER, isClosed } from '../attempt/scene';
import type { MoveCall } from '../journal/move-record';
import type { RollRef } from '../roll/roll-record';
import type { Action } from './action';
import { refuse } from './refusal';

/** An action that can be dispatched. Its `call` is stored, so that an undo can play it again. */
export interface Move extends Action {
  call: MoveCall | null;
}

/** One line of a game's list of moves. */
export interface MoveKind {
  id: string;
  fromArgs: (args: unknown[]) => Move;
}

/** `id` and the arguments are stored, so both must keep their meaning. The arguments must be JSON. */
export function defineMove<Args extends unknown[]>(id: string, make: (...args: Args) => Action) {
  function move(...args: Args): Move {
    // JSON would turn a missing argument into null, which does not take its default.
    const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
    return { ...make(...args), call: { name: id, args: given } };
  }
  // Stored arguments may be anything. `rerun` catches whatever that throws.
  const fromArgs = (args: unknown[]) => move(...(args as Args));
  return Object.assign(move, { id, fromArgs });
}

const withinItsFight = ({ id }: RollRef, step: Action): Action => ({
  ...step,
  run: (context) => {
    const roll = context.rolls.find((each) => each.id === id);
    if (roll && isClosed(context, roll, context.focus.attempts)) refuse(FIGHT_IS_OVER);
    return step.run(context);
  },
});

/** For a move on a roll. Only the reference to the roll is stored, and not all that it holds. */
export function defineRollMove<Args extends unknown[]>(
  id: string,
  make: (roll: RollRef, ...args: Args) => Action,
) {
  const kind = defineMove(id, (roll: RollRef, ...args: Args) =>
    withinItsFight(roll, make(roll, ...args)),
  );
  const move = ({ id, thread, actor }: RollRef, ...args: Args) =>
    kind({ id, thread, actor }, ...args);
  return Object.assign(move, { id, fromArgs: kind.fromArgs });
}

/** For an action that is never played again: one that cannot be undone, or an undo itself. */
export const unrecorded = (action: Action): Move => ({ ...action, call: null });
