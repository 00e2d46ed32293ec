import * as v from 'valibot';
import type { Move } from '@/rules/core/action/move';
import { sameData } from '@/rules/core/collections';
import { callSchema } from '@/rules/core/journal/move-record';
import { discardDraft, peekDraft, saveDraft } from './drafts';
import { withdrawOffer } from './offers';

// Only a reload brings back a connection that iOS has dropped. The move that met it holds all that was
// typed for it, so it is kept as a draft, and offered again afterwards.

const KEY = 'unsaved-move';

const schema = v.object({
  game: v.string(),
  calls: v.array(callSchema),
  attemptId: v.string(),
  faces: v.array(v.number()),
});
type UnsavedMove = v.InferOutput<typeof schema>;

function stored(): UnsavedMove | undefined {
  const draft = v.safeParse(schema, peekDraft(KEY));
  return draft.success ? draft.output : undefined;
}

const keptAtLoad = stored()?.attemptId;

/** The move that was kept before this page loaded, while it still waits. */
export function unsavedMove(): UnsavedMove | undefined {
  const unsaved = stored();
  return unsaved?.attemptId === keptAtLoad ? unsaved : undefined;
}

const callsOf = (moves: Move[]) => moves.flatMap(({ call }) => call ?? []);

/** A move with no call is an undo, or creates a sheet, whose editor keeps a draft of its own. */
export function keepUnsavedMove(moves: Move[], attempt: Omit<UnsavedMove, 'calls'>): void {
  const calls = callsOf(moves);
  if (calls.length === moves.length) saveDraft(KEY, { ...attempt, calls });
}

export function forgetUnsavedMove(): void {
  discardDraft(KEY);
  withdrawOffer('unsaved');
}

/**
 * Call it once moves are stored. If the connection came back with no reload, play has gone on, and the
 * kept move would be stale by the next one. After a reload, it waits unless it is made again by hand.
 */
export function forgetIfOvertaken(moves: Move[]): void {
  const waiting = unsavedMove();
  if (!waiting || sameData(waiting.calls, callsOf(moves))) forgetUnsavedMove();
}
