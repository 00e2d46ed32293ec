import { Copy } from 'lucide';
import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import { MAX_FOES } from '@/rules/core/action/saving';
import { groupBy } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import type { PlainSceneRules } from '@/rules/core/table/plain-scenes';
import { stemOf } from '@/rules/core/words';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Prose } from '@/widgets/display/text';
import { bind } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { RowsEditor } from '@/widgets/forms/RowsEditor';
import { Panel } from '@/widgets/layout/Panel';
import type { FoeKit } from './Foes';
import { NAME_HINT, SceneButtons, ScenesPanel, useSceneDraft } from './ScenesPanel';

interface PlainScenesProps<Foe> {
  kit: FoeKit<Foe>;
  scenes: PlainSceneRules<Foe>;
  table: SheetId;
}

function SceneForm<Foe extends { name: string }>({
  kit,
  scenes,
  table,
  id,
  onDone,
}: PlainScenesProps<Foe> & { id: SheetId | null; onDone: () => void }) {
  const { bound, leave } = useSceneDraft(scenes, table, id, scenes.blank, onDone);
  const field = bind(bound);
  const { foes, Fields } = kit;
  const present = foes.at(useGameState(), table);
  const copies = [...groupBy(present, ({ name }) => stemOf(name))].flatMap(
    ([name, [foe, ...others]]) => (foe ? { count: others.length + 1, foe: { ...foe, name } } : []),
  );

  return (
    <Panel title="Prepare a scene">
      <ActForm action={scenes.save(table, id, bound.value)} onDone={leave}>
        <TextField
          label="Scene name"
          placeholder={NAME_HINT}
          autoFocus={id === null}
          {...field('name')}
        />
        <TextArea label="Where it happens" {...field('setting')} />
        <RowsEditor
          noun={foes.noun}
          blank={() => ({ count: 1, foe: foes.blank })}
          summary={({ count, foe }) => foe.name && `${count} × ${foe.name}`}
          {...field('lines')}
        >
          {(line) => (
            <div className="col-span-full space-y-2.5">
              <Fields {...bind(line)('foe')} />
              <NumberField label="How many" min={1} max={MAX_FOES} {...bind(line)('count')} />
            </div>
          )}
        </RowsEditor>
        {bound.value.lines.length === 0 && copies.length > 0 && (
          <Button icon={Copy} onClick={() => field('lines').onChange(copies)}>
            Copy those on the table
          </Button>
        )}
        <TextArea label="Loot" {...field('loot')} />
        <TextArea label="Secret notes" {...field('notes')} />
        <SceneButtons id={id} onLeave={leave} />
      </ActForm>
    </Panel>
  );
}

export function PlainScenes<Foe extends { name: string }>(props: PlainScenesProps<Foe>) {
  const { scenes, table } = props;
  const [editing, setEditing] = useState<{ id: SheetId | null } | null>(null);
  if (useIsPlayerDevice(table)) return null;
  if (editing) return <SceneForm {...props} id={editing.id} onDone={() => setEditing(null)} />;

  return (
    <ScenesPanel
      scenes={scenes}
      table={table}
      detailOf={({ lines }) => lines.map(({ count, foe }) => `${count} × ${foe.name}`).join(', ')}
      onEdit={(id) => setEditing({ id })}
    >
      {({ setting, loot }) => (
        <>
          <Prose>{setting}</Prose>
          <Prose>{loot && `Loot: ${loot}`}</Prose>
        </>
      )}
    </ScenesPanel>
  );
}
