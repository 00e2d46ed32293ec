import { type ReactNode } from 'react';
import * as v from 'valibot';
import type { SheetId } from '@/rules/core/ids';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Bound } from '@/widgets/forms/bind';
import type { Choices } from '@/widgets/forms/options';
import { builderDraft } from './builder-draft';
import { RollScreen } from './RollScreen';

/** The roll being set up, for a game in which that is a single value. */
export function setupDraft<Input extends object, Setup>(
  schema: v.GenericSchema<Input, Setup>,
  blank: Setup,
) {
  const useBuilder = builderDraft(v.object({ isFree: v.boolean(), setup: schema }), {
    isFree: false,
    setup: blank,
  });

  return function useSetupDraft(id: SheetId) {
    const { draft, isBuilding, change, open, finish, showResult } = useBuilder(id);
    return {
      ...draft,
      isBuilding,
      showResult,
      isUntouched: draft.setup === blank,
      change: (setup: Setup) => change({ isFree: false, setup }),
      chooseFree: () => change({ isFree: true }),
      open: (given: Input) => open({ setup: v.parse(schema, given) }),
      finish: (kept: Input) => finish({ setup: v.parse(schema, kept) }),
    };
  };
}

interface SetupScreenProps<Mode> extends Bound<Mode> {
  id: SheetId;
  /** Whose rolls to show, if not only this character's. */
  rollsOf?: SheetId;
  modes: Choices<Mode>;
  draft: { isFree: boolean; isBuilding: boolean; chooseFree: () => void };
  steps: (roll: RollRecord) => ReactNode;
  children: ReactNode;
}

export function SetupScreen<Mode extends string>({
  draft,
  value,
  onChange,
  children,
  ...screen
}: SetupScreenProps<Mode>) {
  return (
    <RollScreen<Mode>
      {...screen}
      isBuilding={draft.isBuilding}
      value={draft.isFree ? 'free' : value}
      onChange={(mode) => (mode === 'free' ? draft.chooseFree() : onChange(mode))}
    >
      {() => children}
    </RollScreen>
  );
}
