import * as v from 'valibot';
import { useLocation } from 'wouter';
import type { SheetId } from '@/rules/core/ids';
import type { RollDefinition } from '@/rules/core/roll/definition';
import { maybe } from '@/rules/core/sheet/schema';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { useGameState } from '@/stores/sheets';
import { playPath } from '../paths';

const setupKey = (id: SheetId) => `roll/${id}`;
// Kept apart from the setup, so that changing an option does not draw the last result again.
const buildingKey = (id: SheetId) => `building/${id}`;
const buildingSchema = v.boolean();

/** A new roll has been picked from the sheet, so the last result is old news. */
export const useIsBuilding = (id: SheetId) => useDraft(buildingKey(id), buildingSchema) ?? false;

/** For a roll that was stored without its builder knowing. */
export function discardRollDraft(id: SheetId): void {
  discardDraft(setupKey(id));
  discardDraft(buildingKey(id));
}

/** Makes a game's hook for the roll that a creature is setting up. It survives a reload. */
export function rollDraft<Setup, Mode extends string, Form>(
  definition: RollDefinition<Setup, Mode, Form>,
) {
  const schema = v.object({
    setup: definition.schema,
    /** A mode with a screen of its own, such as a free roll. */
    otherMode: maybe(v.string()),
    /** The last setup that was rolled in each mode. */
    last: v.record(v.string(), definition.schema),
  });

  return function useRollDraft(id: SheetId) {
    const [, navigate] = useLocation();
    const gameState = useGameState();
    const key = setupKey(id);
    const stored = useDraft(key, schema);
    const suggest = (mode: Mode, current?: Setup) =>
      definition.suggest(gameState, id, mode, { current, last: stored?.last[mode] });
    const draft = stored ?? {
      setup: suggest(definition.modes[0]),
      otherMode: null,
      last: {},
    };
    const save = (change: Partial<v.InferOutput<typeof schema>>) =>
      saveDraft(key, { ...draft, ...change });
    type Change = Parameters<typeof save>[0];
    const stopBuilding = () => discardDraft(buildingKey(id));

    function goToBuilder(change: Change) {
      save(change);
      saveDraft(buildingKey(id), true);
      navigate(playPath(id, 'roll'));
    }

    function finish(change: Change) {
      stopBuilding();
      save(change);
    }

    return {
      ...draft,
      suggest,
      change: (setup: Setup) => save({ setup, otherMode: null }),
      switchTo: (otherMode: string) => save({ otherMode }),
      /** From the sheet: goes to the builder with this roll set up, and every other option reset. */
      open: (given: Partial<Setup>) =>
        goToBuilder({ setup: v.parse(definition.schema, given), otherMode: null }),
      openOther: (otherMode: string) => goToBuilder({ otherMode }),
      /** After a roll that was made elsewhere. */
      showResult: () => {
        stopBuilding();
        navigate(playPath(id, 'roll'));
      },
      finishOther: (otherMode: string | null) => finish({ otherMode }),
      /** The options that applied to this roll reset. */
      finish: (rolled: Setup) =>
        finish({
          setup: definition.keep(rolled),
          last: { ...draft.last, [definition.modeOf(rolled)]: rolled },
        }),
    };
  };
}

export type UseRollDraft<Setup, Mode extends string> = ReturnType<
  typeof rollDraft<Setup, Mode, never>
>;
