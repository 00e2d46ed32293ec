import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { hasCondition, setCondition } from '@/rules/core/sheet/conditions';
import { nameKey } from '@/rules/core/words';
import { useDispatch } from '@/stores/dispatch';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { AddByName } from '../AddByName';

interface ConditionsProps {
  creature: { id: SheetId; conditions: readonly { id: string; name: string }[] };
  known: readonly { name: string; reminder?: string }[];
  /** For a game in which gaining one does more. */
  toggle?: (id: SheetId, name: string, present: boolean) => Move;
}

/** The game's own conditions as toggles, and a field for any other. */
export function Conditions({ creature, known, toggle = setCondition }: ConditionsProps) {
  const dispatch = useDispatch();
  const custom = creature.conditions.filter(
    ({ name }) => !known.some((each) => nameKey(each.name) === nameKey(name)),
  );

  return (
    <div className="space-y-2">
      <div className="flex flex-wrap gap-1.5">
        {[...known, ...custom].map(({ name }) => (
          <Chip
            key={name}
            on={hasCondition(creature, name)}
            onChange={(on) => dispatch(toggle(creature.id, name, on))}
          >
            {name}
          </Chip>
        ))}
      </div>
      {known
        .filter(({ name, reminder }) => reminder && hasCondition(creature, name))
        .map(({ name, reminder }) => (
          <Hint key={name}>
            {name}: {reminder}
          </Hint>
        ))}
      <AddByName
        label="Another condition"
        noun="condition"
        add={(name) => toggle(creature.id, name, true)}
      />
    </div>
  );
}
