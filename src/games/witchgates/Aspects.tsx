import { RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import type { SheetId } from '@/rules/core/ids';
import type { Named } from '@/rules/core/sheet/schema';
import { noteAspect } from '@/rules/witchgates/gm/aspects';
import { useIsPlayerDevice } from '@/stores/links';
import { ListRow } from '@/widgets/layout/ListRow';

interface AspectsProps {
  host: { id: SheetId; aspects: Named[] }; /** On the GM's device, shown to the players. */
  isForPlayers?: boolean;
}

export function Aspects({ host, isForPlayers = false }: AspectsProps) {
  const { id, aspects } = host;
  const isReadOnly = useIsPlayerDevice(id) || isForPlayers;
  return (
    <AddPanel
      title="Scene aspects"
      noun="aspect"
      empty={aspects.length === 0 && 'A detail of the scene that can help or hinder a check.'}
      form={
        isReadOnly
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
          {!isReadOnly && <RemoveItem sheet={id} item={aspect} />}
        </ListRow>
      ))}
    </AddPanel>
  );
}
