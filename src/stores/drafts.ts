import { useMemo } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { sameData } from '@/rules/core/collections';
import { followOtherTabs, localStore } from './local';

/** Half-built rolls and half-typed sheets, by key, so that a reload does not lose them. */
const useDrafts = create<Record<string, unknown>>()(
  persist(() => ({}), {
    name: 'tableside-drafts',
    storage: localStore(),
    // In place of this tab's, so that a draft which another has discarded stays gone.
    merge: (stored) => (typeof stored === 'object' ? { ...stored } : {}),
  }),
);
followOtherTabs(useDrafts);

export function saveDraft(key: string, draft: unknown): void {
  if (!sameData(draft, peekDraft(key))) useDrafts.setState({ [key]: draft });
}

export const discardDraft = (key: string) => saveDraft(key, undefined);

/** Undefined if there is none, or if another version of the app left one that no longer fits. */
export function useDraft<Draft>(key: string, schema: v.GenericSchema<unknown, Draft>) {
  const stored = useDrafts((drafts) => drafts[key]);
  return useMemo(() => {
    const parsed = v.safeParse(schema, stored);
    return stored !== undefined && parsed.success ? parsed.output : undefined;
  }, [schema, stored]);
}

export function discardDraftsOf(ids: readonly string[]): void {
  for (const key of Object.keys(useDrafts.getState())) {
    if (ids.some((id) => key.includes(id))) discardDraft(key);
  }
}

export const peekDraft = (key: string) => useDrafts.getState()[key];
