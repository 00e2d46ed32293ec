import { Circle } from 'lucide';
import { Act, ActTrack, RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { adjustByHand, removeItem } from '@/rules/core/action/by-hand';
import { isFull } from '@/rules/core/sheet/sheet';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { addTask, concentrate, stopConcentrating } from '@/rules/witchgates/character/tasks';
import { Button } from '@/widgets/buttons/Button';
import type { TrackLook } from '@/widgets/display/Track';
import { useBound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { ListRow } from '@/widgets/layout/ListRow';
import { useOpenBuilder } from '../roll/draft';

export const progressLook = (name: string): TrackLook => ({
  name,
  icon: Circle,
  hue: 'text-amber',
  counts: 'marks',
});

export function Concentration({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  return (
    <AddPanel
      title="Concentration"
      noun="concentration task"
      empty={pc.concentration === null && 'One task at a time can hold your concentration.'}
      form={(close) => (
        <AddByName
          label="Concentrate on"
          noun="concentration task"
          autoFocus
          add={(task) => concentrate(pc.id, task)}
          onAdded={close}
        />
      )}
    >
      {pc.concentration !== null && (
        <ListRow name={pc.concentration}>
          <Button onClick={() => open.for({ type: 'concentrate' })}>Check to keep it</Button>
          <Act look="quiet" action={stopConcentrating(pc)}>
            Stop
          </Act>
        </ListRow>
      )}
    </AddPanel>
  );
}

export function Tasks({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  const size = useBound(4);
  return (
    <AddPanel
      title="Lengthy tasks"
      noun="task"
      empty={pc.tasks.length === 0 && 'Long-term goals, for travel, towns and other lulls.'}
      form={(close) => (
        <AddByName
          label="Task"
          noun="task"
          autoFocus
          add={(name) => addTask(pc.id, name, size.value)}
          onAdded={close}
        >
          <Stepper label="Boxes" min={1} max={20} className="flex-1" {...size} />
        </AddByName>
      )}
    >
      {pc.tasks.map((task) => (
        <div key={task.id} className="space-y-1">
          <ActTrack
            look={progressLook(task.name)}
            track={task.progress}
            size="size-4"
            adjust={(by) => adjustByHand(characters.on(pc).item('tasks', task).add('progress', by))}
          />
          <div className="flex gap-1.5 *:first:grow">
            {isFull(task.progress) ? (
              <Act look="primary" action={removeItem(pc.id, task.id, 'Finished')}>
                Finish
              </Act>
            ) : (
              <Button onClick={() => open.for({ type: 'progress', id: task.id })}>
                Work on it
              </Button>
            )}
            <RemoveItem sheet={pc.id} item={task} />
          </div>
        </div>
      ))}
    </AddPanel>
  );
}
