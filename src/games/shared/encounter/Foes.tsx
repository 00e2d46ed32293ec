import { HeartCrack, Tags } from 'lucide';
import { useState, type ComponentType, type ReactNode } from 'react';
import { type Foes } from '@/rules/core/action/saving';
import type { SheetId } from '@/rules/core/ids';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { sceneOn } from '@/rules/core/table/scenes';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import type { Bound } from '@/widgets/forms/bind';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { ActForm } from '../acting';
import { AddPanel } from '../AddPanel';
import { Warnings } from '../Warnings';
import type { Drawer } from './FoeRow';
import { SeenFoes } from './SeenFoes';

/** One game's foes, and the fields that describe one. */
export interface FoeKit<Values> {
  foes: Foes<Values>;
  Fields: ComponentType<Bound<Values>>;
}

interface FoeFormProps<Values> {
  kit: FoeKit<Values>;
  table: SheetId;
  foe?: Values & Placed;
  onDone: () => void;
}

export function FoeForm<Values>({
  kit: { foes, Fields },
  table,
  foe,
  onDone,
}: FoeFormProps<Values>) {
  const gameState = useGameState();
  const [before] = useState(foe ?? foes.blank);
  const [values, setValues] = useState<Values>(before);
  return (
    <ActForm
      action={foe ? foes.edit(foe.id, before, values) : foes.add(table, values)}
      submit={`Save ${foes.noun}`}
      onDone={onDone}
    >
      <Fields value={values} onChange={setValues} />
      {foe && <Warnings lines={foes.preview(gameState, foe.id, before, values)} />}
    </ActForm>
  );
}

interface FoePanelProps<Values> {
  title: string;
  kit: FoeKit<Values>;
  table: SheetId;
  /** Shown above the foes. */
  lead?: ReactNode;
  /** Beside the title. */
  note?: ReactNode;
  footer?: ReactNode;
  /** In place of the plain form for a new foe. */
  form?: (close: () => void) => ReactNode;
  /** For foes that share a card. */
  groupsOf?: (foes: (Values & Placed)[]) => (Values & Placed)[][];
  children: (foe: Values & Placed, group: (Values & Placed)[]) => ReactNode;
}

const PAGE = 24;
/** With more rows than this, each keeps to one line on a tablet. */
const ROOMY = 6;

export function FoePanel<Values>(props: FoePanelProps<Values>) {
  const { title, kit, table, lead, note, footer, form, groupsOf, children } = props;
  const foes = kit.foes.at(useGameState(), table);
  const [shown, setShown] = useState(PAGE);
  const scene = sceneOn(useGameState(), table)?.id;
  const [openedOn] = useState(scene);
  const groups = groupsOf?.(foes) ?? foes.map((foe) => [foe]);
  if (useIsPlayerDevice(table)) return <SeenFoes title={title} table={table} />;
  return (
    <AddPanel
      title={title}
      noun={kit.foes.noun}
      note={note}
      empty={foes.length === 0 && 'Nothing threatens the party yet.'}
      form={form ?? ((close) => <FoeForm kit={kit} table={table} onDone={close} />)}
    >
      {/* A scene is started from below the roster, whose top it brings into view. */}
      {scene && scene !== openedOn && (
        <div key={scene} ref={scrollIntoView} className="m-0! scroll-mt-32" />
      )}
      {lead}
      <div
        data-crowded={groups.length > ROOMY || undefined}
        className="-mt-1 divide-y divide-line *:py-1"
      >
        {groups
          .slice(0, shown)
          .map((group) => group[0] && <div key={group[0].id}>{children(group[0], group)}</div>)}
      </div>
      {groups.length > shown && (
        <Button className="w-full" onClick={() => setShown(shown + PAGE)}>
          Show more ({groups.length - shown})
        </Button>
      )}
      {footer}
    </AddPanel>
  );
}

export const damageDrawer = (content: Drawer['content'], name = 'Damage'): Drawer => ({
  name,
  icon: HeartCrack,
  isInRow: true,
  content,
});

export const conditionsDrawer = (content: Drawer['content'], name = 'Conditions'): Drawer => ({
  name,
  icon: Tags,
  content,
});
