import { clsx } from 'clsx';
import { Copy, Eye, EyeOff, HeartCrack, Pencil, Tags, Trash2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { removeFoe, type Foes } from '@/rules/core/action/saving';
import { isHidden } from '@/rules/core/attempt/hiding';
import { setHidden } from '@/rules/core/attempt/public-foes';
import type { SheetId } from '@/rules/core/ids';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { hostOf } from '@/rules/core/sheet/sheet';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Badge } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { Drawers, type Drawer } from '@/widgets/layout/Drawers';
import { Act, ActForm, ActIcon } from '../acting';
import { AddPanel } from '../AddPanel';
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
  const [before] = useState(foe ?? foes.blank);
  const [values, setValues] = useState<Values>(before);
  return (
    <ActForm
      action={foe ? foes.edit(foe.id, before, values) : foes.add(table, values)}
      submit={`Save ${foes.noun}`}
      onDone={onDone}
    >
      <Fields value={values} onChange={setValues} />
    </ActForm>
  );
}

interface FoePanelProps<Values> {
  title: string;
  kit: FoeKit<Values>;
  table: SheetId;
  /** Shown above the foes. */
  lead?: ReactNode;
  footer?: ReactNode;
  /** In place of the plain form for a new foe. */
  form?: (close: () => void) => ReactNode;
  /** For foes that share a card. */
  groupsOf?: (foes: (Values & Placed)[]) => (Values & Placed)[][];
  children: (foe: Values & Placed, group: (Values & Placed)[]) => ReactNode;
}

export function FoePanel<Values>(props: FoePanelProps<Values>) {
  const { title, kit, table, lead, footer, form, groupsOf, children } = props;
  const foes = kit.foes.at(useGameState(), table);
  const groups = groupsOf?.(foes) ?? foes.map((foe) => [foe]);
  if (useIsPlayerDevice(table)) return <SeenFoes title={title} table={table} />;
  return (
    <AddPanel
      title={title}
      noun={kit.foes.noun}
      empty={foes.length === 0 && 'Nothing threatens the party yet.'}
      form={form ?? ((close) => <FoeForm kit={kit} table={table} onDone={close} />)}
    >
      {lead}
      <div className="divide-y divide-line *:py-2.5 *:first:pt-0 *:last:pb-0">
        {groups.map(
          (group) => group[0] && <div key={group[0].id}>{children(group[0], group)}</div>,
        )}
      </div>
      {footer}
    </AddPanel>
  );
}

export const damageDrawer = (content: Drawer['content'], name = 'Damage'): Drawer => ({
  name,
  text: name,
  icon: HeartCrack,
  content,
});

export const conditionsDrawer = (content: Drawer['content'], name = 'Conditions'): Drawer => ({
  name,
  icon: Tags,
  content,
});

interface FoeCardProps<Values> {
  kit: FoeKit<Values>;
  foe: Values & Placed;
  /** The word for it, if it is out of the fight. */
  out: string | false;
  badges?: ReactNode;
  summary?: ReactNode;
  drawers: Drawer[];
  /** False for what players are never shown. */
  canHide?: boolean;
  children: ReactNode;
}

export function FoeCard<Values extends { name: string }>(props: FoeCardProps<Values>) {
  const { kit, foe, out, badges, summary, drawers, canHide = true, children } = props;
  const table = hostOf(foe.log);
  const isUnseen = isHidden(useGameState().sheets.get(foe.id));
  const edit: Drawer = {
    name: 'Edit, copy or remove',
    icon: Pencil,
    content: (close) => (
      <>
        <div className="flex gap-1.5 *:grow">
          <Act icon={Copy} action={kit.foes.add(table, foe)}>
            Add another
          </Act>
          <Act look="danger" icon={Trash2} action={removeFoe(foe.id)}>
            Remove
          </Act>
        </div>
        <FoeForm kit={kit} table={table} foe={foe} onDone={close} />
      </>
    ),
  };
  return (
    <article aria-label={foe.name} className="@container space-y-1.5">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
        <h3 className={clsx('min-w-0 leading-tight', out && 'text-soft line-through')}>
          <bdi>{foe.name}</bdi>
        </h3>
        {out && <Badge hue="text-red">{out}</Badge>}
        {isUnseen && <Badge hue="text-violet">Unseen by players</Badge>}
        {badges}
        {summary && <p className="w-full text-xs text-soft">{summary}</p>}
      </div>
      {children}
      <Drawers owner={foe.name} drawers={[...drawers, edit]}>
        {canHide && (
          <ActIcon
            look="plain"
            icon={isUnseen ? EyeOff : Eye}
            label={`${isUnseen ? 'Reveal' : 'Hide'} ${foe.name}`}
            action={setHidden(foe.id, !isUnseen)}
          />
        )}
      </Drawers>
    </article>
  );
}
