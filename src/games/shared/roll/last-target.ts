import type { SheetId } from '@/rules/core/ids';
import { peekDraft, saveDraft } from '@/stores/drafts';

// Most attacks are on whoever was attacked last.

const keyOf = (id: SheetId) => `target/${id}`;

export function rememberTarget(id: SheetId, target: string | null): void {
  if (target !== null) saveDraft(keyOf(id), target);
}

/** The last target if it is still among these, or else the first of them. */
export const likelyTarget = (id: SheetId, candidates: readonly { id: SheetId }[]) =>
  (candidates.find((each) => each.id === peekDraft(keyOf(id))) ?? candidates[0])?.id;
