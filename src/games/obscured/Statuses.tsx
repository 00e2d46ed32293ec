import { X } from 'lucide';
import { Act, ActCounter, ActForm, ActIcon } from '@/games/shared/acting';
import { NameBadges } from '@/games/shared/encounter/Glance';
import { adjustTrack, removeItem } from '@/rules/core/action/by-hand';
import { plural } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { creatures, type Creature } from '@/rules/obscured/creature';
import { setupOf, type Setup } from '@/rules/obscured/plan';
import { canShakeOff, STATUSES, statusesOf, type Status } from '@/rules/obscured/status-table';
import { addStatus } from '@/rules/obscured/statuses';
import { Button } from '@/widgets/buttons/Button';
import { Status as StatusStamp } from '@/widgets/display/text';
import { useFields } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { ListRow } from '@/widgets/layout/ListRow';
import { StepRow } from '@/widgets/rolls/StepRow';

export function StatusBadges({ creature }: { creature: Creature }) {
  const named = creature.statuses.map(({ id, name, turns }) => ({
    id,
    name: turns === null ? name : `${name} ${turns}`,
  }));
  return <NameBadges items={named} />;
}

export function StatusForm({ creature, onDone }: { creature: Creature; onDone?: () => void }) {
  const [{ custom, turns, threshold }, field] = useFields<{
    custom: string;
    turns: number | null;
    threshold: number | null;
  }>({ custom: '', turns: null, threshold: null });
  const adding = (name: string) => addStatus(creature.id, { name, turns, threshold });
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <OptionalNumberField
          label="Turns"
          placeholder="As usual"
          min={1}
          max={99}
          {...field('turns')}
        />
        <OptionalNumberField
          label="CT or DT to shake it off"
          placeholder="Unknown"
          min={0}
          max={99}
          {...field('threshold')}
        />
      </div>
      <StepRow>
        {STATUSES.map(({ name }) => (
          <Act key={name} action={adding(name)} onDone={onDone}>
            {name}
          </Act>
        ))}
      </StepRow>
      <ActForm action={adding(custom)} onDone={onDone} className="flex items-end gap-1.5">
        <TextField label="Another status" className="flex-1" {...field('custom')} />
        <Button type="submit" aria-label="Add status">
          Add
        </Button>
      </ActForm>
    </>
  );
}

export const shakingOff = ({ name, threshold }: Status) =>
  setupOf({ kind: 'reactive', attribute: 'durability', shaking: name, threshold });

interface StatusListProps {
  creature: Creature;
  onShake: (setup: Setup) => void;
}

export function StatusList({ creature, onShake }: StatusListProps) {
  return statusesOf(creature).map((status) => (
    <ListRow
      key={status.id}
      name={<StatusStamp>{status.name}</StatusStamp>}
      detail={dotted(
        status.reminder.replace(/\.$/, ''),
        status.turns !== null && `${plural(status.turns, 'turn')} left`,
        canShakeOff(status) && 'Check at the end of each own turn',
      )}
    >
      {canShakeOff(status) && (
        <Button aria-label={`Shake off ${status.name}`} onClick={() => onShake(shakingOff(status))}>
          Shake off
        </Button>
      )}
      <ActIcon
        icon={X}
        label={`End ${status.name}`}
        action={removeItem(creature.id, status.id, 'No longer')}
      />
    </ListRow>
  ));
}

export function Cover({ creature }: { creature: Creature }) {
  return (
    <ListRow name="Cover" detail="Added to the Hit Threshold">
      <ActCounter
        value={creature.cover.value}
        down={`Less cover, ${creature.name}`}
        up={`More cover, ${creature.name}`}
        adjust={(by) => adjustTrack(creatures, creature.id, 'cover', by)}
      />
    </ListRow>
  );
}
