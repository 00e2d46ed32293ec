import type { ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { useLatestRolls } from '@/stores/history';
import type { Bound } from '@/widgets/forms/bind';
import type { Choices } from '@/widgets/forms/options';
import { Segments } from '@/widgets/forms/Segments';
import { FreeRoll } from './FreeRoll';
import { RollLayout, ROLLS_SHOWN } from './RollLayout';

interface RollScreenProps<Mode> extends Bound<Mode | 'free'> {
  id: SheetId;
  /** Whose rolls to show, if not only this character's. */
  rollsOf?: SheetId;
  /** The game's own kinds of roll. A free roll is added to them. */
  modes: Choices<Mode>;
  isBuilding: boolean;
  steps: (roll: RollRecord, thread: Thread) => ReactNode;
  children: (mode: Mode) => ReactNode;
}

/** A character's Roll tab: the latest result, a choice of mode, and that mode's builder. */
export function RollScreen<Mode extends string>(props: RollScreenProps<Mode>) {
  const { id, rollsOf = id, modes, value, onChange, isBuilding, steps, children } = props;
  const threads = useLatestRolls(rollsOf, ROLLS_SHOWN);
  if (!threads) return null;
  return (
    <RollLayout threads={threads} isBuilding={isBuilding} steps={steps}>
      <Segments<Mode | 'free'>
        label="Kind of roll"
        hideLabel
        options={[...modes, 'free']}
        value={value}
        onChange={onChange}
      />
      {value === 'free' ? <FreeRoll id={id} /> : children(value)}
    </RollLayout>
  );
}
