import { clsx } from 'clsx';
import { ArrowUp, Flag, Pencil, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Act, ActIcon } from '@/games/shared/acting';
import { removeFoe } from '@/rules/core/action/saving';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { moveSceneUp, sceneOn, type Scenes, type SceneValues } from '@/rules/core/table/scenes';
import { dotted } from '@/rules/core/words';
import { useRules } from '@/stores/dispatch';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Hint, Prose } from '@/widgets/display/text';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';

interface ScenesPanelProps<Values> {
  scenes: Scenes<Values>;
  table: SheetId;
  detailOf: (scene: Values) => string;
  /** With null, for a new one. */
  onEdit: (id: SheetId | null) => void;
  /** What the GM needs of the scene that is on, besides its notes. */
  children: (scene: Values) => ReactNode;
}

export function ScenesPanel<Values extends SceneValues>({
  scenes,
  table,
  detailOf,
  onEdit,
  children,
}: ScenesPanelProps<Values>) {
  const gameState = useGameState();
  const all = scenes.at(gameState, table);
  const on = sceneOn(gameState, table);
  const hasFoes = useRules().foes.at(gameState, table).length > 0;
  const next = all.find(({ isPlayed }) => !isPlayed);

  return (
    <Panel
      title="Scenes"
      actions={<IconButton icon={Plus} label="Prepare a scene" onClick={() => onEdit(null)} />}
    >
      {all.length === 0 && <Hint>Prepare the evening ahead, and start each scene in one tap.</Hint>}
      {all.map((scene, at) => {
        const { id, name, notes, isPlayed } = scene;
        const isOn = id === on?.id;
        return (
          <div
            key={id}
            aria-current={isOn}
            className={clsx('space-y-1.5', isOn && '-mx-1.5 rounded-xl border border-accent p-1.5')}
          >
            <ListRow
              name={name}
              detail={dotted(isOn ? 'On now' : isPlayed && 'Played', detailOf(scene))}
            >
              {at > 0 && (
                <ActIcon icon={ArrowUp} label={`Move ${name} up`} action={moveSceneUp(id)} />
              )}
              <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => onEdit(id)} />
              {isOn ? (
                <Act icon={Flag} aria-label={`End ${name}`} action={scenes.end(table)}>
                  End
                </Act>
              ) : (
                <Act
                  look={scene === next ? 'primary' : 'plain'}
                  aria-label={`Start ${name}`}
                  action={scenes.start(id)}
                >
                  Start
                </Act>
              )}
            </ListRow>
            {isOn && <Prose>{notes}</Prose>}
            {isOn && children(scene)}
          </div>
        );
      })}
      {on && !stillIn(all, on.id) && (
        <Act icon={Flag} action={scenes.end(table)}>
          End {on.name}
        </Act>
      )}
      {all.length > 0 && hasFoes && (
        <p className="text-xs text-soft">
          Starting a scene ends what is on, and takes its foes away. Undo brings them back.
        </p>
      )}
    </Panel>
  );
}

/** What is being typed survives a reload. */
export function useSceneDraft<Values extends SceneValues>(
  scenes: Scenes<Values>,
  table: SheetId,
  id: SheetId | null,
  blank: Values,
  onDone: () => void,
) {
  const key = `plan/${table}/${id}`;
  const stored = scenes.at(useGameState(), table).find((each) => each.id === id);
  const value: Values = useDraft(key, scenes.schema) ?? stored ?? blank;
  function leave() {
    onDone();
    discardDraft(key);
  }
  return { bound: { value, onChange: (next: Values) => saveDraft(key, next) }, leave };
}

export function SceneButtons({ id, onLeave }: { id: SheetId | null; onLeave: () => void }) {
  return (
    <div className="flex gap-1.5">
      <Button onClick={onLeave}>Cancel</Button>
      {id !== null && (
        <Act look="danger" action={removeFoe(id)} onDone={onLeave}>
          Delete
        </Act>
      )}
      <Button type="submit" look="primary" className="flex-1">
        Save scene
      </Button>
    </div>
  );
}

export const NAME_HINT = 'Players see it once it starts';
