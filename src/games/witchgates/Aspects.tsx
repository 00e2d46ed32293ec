import { RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import type { SheetId } from '@/rules/core/ids';
import type { Named } from '@/rules/core/sheet/schema';
import { noteAspect } from '@/rules/witchgates/gm/aspects';
import { useIsPlayerDevice } from '@/stores/links';
import { ListRow } from '@/widgets/layout/ListRow';

export function Aspects({ host }: { host: { id: SheetId; aspects: Named[] } }) {
  const { id, aspects } = host;
  const isPlayerDevice = useIsPlayerDevice(id);
  return (
    <AddPanel
      title="Scene aspects"
      noun="aspect"
      empty={aspects.length === 0 && 'A detail of the scene that can help or hinder a check.'}
      form={
        isPlayerDevice
          ? null
          : (close) => (
              <AddByName
                label="Aspect"
                noun="aspect"
                autoFocus
                add={(name) => noteAspect(id, name)}
                onAdded={close}
              />
            )
      }
    >
      {aspects.map((aspect) => (
        <ListRow key={aspect.id} name={aspect.name}>
          {!isPlayerDevice && <RemoveItem sheet={id} item={aspect} />}
        </ListRow>
      ))}
    </AddPanel>
  );
}
