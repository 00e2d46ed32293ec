import * as v from 'valibot';
import { useLocation } from 'wouter';
import type { SheetId } from '@/rules/core/ids';
import { saveDraft, useDraft } from '@/stores/drafts';
import { playPath } from '../paths';

/** Makes a game's hook for the roll that a character is setting up. It survives a reload. */
export function builderDraft<Draft>(schema: v.GenericSchema<unknown, Draft>, blank: Draft) {
  const stored = v.object({ draft: schema, isBuilding: v.boolean() });

  return function useBuilderDraft(id: SheetId) {
    const [, navigate] = useLocation();
    const key = `roll/${id}`;
    const { draft, isBuilding } = useDraft(key, stored) ?? { draft: blank, isBuilding: false };
    return {
      draft,
      /** A new roll has been picked from the sheet, so the last result is old news. */
      isBuilding,
      change: (change: Partial<Draft>) =>
        saveDraft(key, { draft: { ...draft, ...change }, isBuilding }),
      /** From the sheet: goes to the builder with this roll set up, and every option reset. */
      open: (chosen: Partial<Draft>) => {
        saveDraft(key, { draft: { ...blank, ...chosen }, isBuilding: true });
        navigate(playPath(id, 'roll'));
      },
      /** After a roll that was made elsewhere: goes to its result. */
      showResult: () => {
        saveDraft(key, { draft, isBuilding: false });
        navigate(playPath(id, 'roll'));
      },
      /** After a roll: options that applied to it reset, and only `kept` stays. */
      finish: (kept: Partial<Draft>) =>
        saveDraft(key, { draft: { ...blank, ...kept }, isBuilding: false }),
    };
  };
}
