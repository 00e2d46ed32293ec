import type { DamageRolls } from '@/rules/core/roll/damage-roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { useDispatch } from '@/stores/dispatch';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { LateBonus } from './LateBonus';

interface DamageStepsProps {
  rolls: DamageRolls;
  roll: RollRecord;
  /** Everyone on this device whom it could land on. */
  victims: readonly NamedSheet[];
}

export function DamageSteps({ rolls, roll, victims }: DamageStepsProps) {
  const dispatch = useDispatch();
  const { victim } = rolls.parse(roll).state;
  const others = victims.filter(({ id }) => id !== roll.actor || id === victim);
  return (
    <div className="flex flex-wrap items-end gap-1.5">
      {others.length > 0 && (
        <Select
          label="It lands on"
          className="flex-1 basis-40"
          options={[{ id: null, label: 'Nobody on this device' }, ...byName(others)]}
          value={victim}
          onChange={(id) => dispatch(rolls.aimAt(roll, id))}
        />
      )}
      <LateBonus add={(notation) => rolls.addBonus(roll, notation)} />
    </div>
  );
}
