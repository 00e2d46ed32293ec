import { clsx } from 'clsx';
import { Copy, Eye, EyeOff, Pencil, Trash2, type IconNode } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Gauge } from '@/games/game';
import { Act, ActIcon } from '@/games/shared/acting';
import { removeFoe } from '@/rules/core/action/saving';
import { isHidden } from '@/rules/core/attempt/hiding';
import { setHidden } from '@/rules/core/attempt/public-foes';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { hostOf } from '@/rules/core/sheet/sheet';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Badge } from '@/widgets/display/text';
import { MiniMeter } from '@/widgets/display/Track';
import { useBound, type Bound } from '@/widgets/forms/bind';
import { RowToggle } from '@/widgets/layout/RowToggle';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { FoeForm, type FoeKit } from './Foes';

/** A part of a foe's row that opens in place. The GM's screen must stay uncovered. */
export interface Drawer {
  name: string;
  /** What its button shows. With none, it shows the icon alone. */
  text?: string;
  icon?: IconNode;
  /** Shown under its icon. */
  figure?: string;
  /** Its button shows even while the row is closed. */
  isInRow?: boolean;
  content: (close: () => void) => ReactNode;
}

/** An icon over a word. */
export const STACKED_BUTTON = 'shrink-0 flex-col gap-0! px-0.5! text-xs! whitespace-nowrap';

function DrawerButton({
  drawer: { name, text, icon, figure },
  owner,
  opened,
}: {
  drawer: Drawer;
  owner: string;
  opened: Bound<string | null>;
}) {
  const isOpen = name === opened.value;
  const shared = {
    look: isOpen ? 'primary' : 'plain',
    'aria-expanded': isOpen,
    onClick: () => opened.onChange(isOpen ? null : name),
  } as const;
  if (icon && figure)
    return (
      <Button
        aria-label={`${name}, ${owner}`}
        title={name}
        icon={icon}
        className={STACKED_BUTTON}
        {...shared}
      >
        ({figure})
      </Button>
    );
  return icon && text === undefined ? (
    <IconButton icon={icon} label={`${name}, ${owner}`} {...shared} />
  ) : (
    <Button aria-label={`${text ?? name}, ${owner}`} className="px-2! text-xs!" {...shared}>
      {text ?? name}
    </Button>
  );
}

const editing = <Values,>(kit: FoeKit<Values>, foe: Values & Placed): Drawer => ({
  name: 'Edit, copy or remove',
  icon: Pencil,
  content: (close) => (
    <>
      <div className="flex gap-1.5 *:grow">
        <Act icon={Copy} action={kit.foes.add(hostOf(foe.log), foe)}>
          Add another
        </Act>
        <Act look="danger" icon={Trash2} action={removeFoe(foe.id)}>
          Remove
        </Act>
      </div>
      <FoeForm kit={kit} table={hostOf(foe.log)} foe={foe} onDone={close} />
    </>
  ),
});

interface FoeRowProps<Values> {
  kit: FoeKit<Values>;
  foe: Values & Placed;
  /** In place of its name, for a group. */
  title?: string;
  /** The word for it, if it is out of the fight. */
  out: string | false;
  badges?: ReactNode;
  gauges?: Gauge[];
  /** The few figures that a closed row has room for. */
  brief?: string;
  summary?: ReactNode;
  drawers: Drawer[];
  /** Buttons of the game's own, before and after the drawers' in the row. */
  lead?: ReactNode;
  quick?: (opened: Bound<string | null>) => ReactNode;
  /** Drawers that only `quick` and `children` open. */
  inner?: Drawer[];
  /** False for what players are never shown. */
  canHide?: boolean;
  children: ReactNode | ((opened: Bound<string | null>) => ReactNode);
}

/** One compact row, which opens to all of the foe. */
export function FoeRow<Values extends { name: string }>(props: FoeRowProps<Values>) {
  const {
    kit,
    foe,
    title = foe.name,
    out,
    badges,
    gauges = [],
    brief,
    summary,
    lead,
    quick,
    inner = [],
    canHide = true,
    children,
  } = props;
  const [isOpen, setOpen] = useState(false);
  const opened = useBound<string | null>(null);
  const isUnseen = isHidden(useGameState().sheets.get(foe.id));
  const drawers = [...props.drawers, editing(kit, foe)];
  const content = [...drawers, ...inner]
    .find(({ name }) => name === opened.value)
    ?.content(() => opened.onChange(null));
  const buttons = (isInRow: boolean) =>
    drawers
      .filter((drawer) => (!!drawer.isInRow && !out) === isInRow)
      .map((drawer) => (
        <DrawerButton key={drawer.name} drawer={drawer} owner={foe.name} opened={opened} />
      ));

  function toggle() {
    setOpen(!isOpen);
    opened.onChange(null);
  }

  return (
    <article aria-label={foe.name} className="@container space-y-1.5">
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1 lg:in-data-crowded:flex-nowrap">
        <div className="relative flex min-h-11 min-w-0 grow basis-40 flex-col justify-center pl-3 lg:in-data-crowded:shrink-0">
          <RowToggle name={foe.name} isOpen={isOpen} onToggle={toggle} />
          <h3 className={clsx('leading-tight', out && 'text-soft line-through')}>
            <bdi>{title}</bdi>
          </h3>
          <p className="flex flex-wrap items-center gap-x-2 text-xs text-soft">
            {!isOpen &&
              gauges.map((gauge, at) => <MiniMeter key={at} {...gauge} owner={foe.name} />)}
            {!out && brief}
            {out && <Badge hue="text-red">{out}</Badge>}
            {isUnseen && <Badge hue="text-violet">Unseen by players</Badge>}
            {badges}
          </p>
        </div>
        <div className="ml-auto flex min-w-0 flex-wrap justify-end gap-1 empty:hidden lg:in-data-crowded:flex-nowrap">
          {!out && quick && (
            <div className="contents gap-1 overflow-x-auto empty:hidden lg:in-data-crowded:not-empty:flex">
              {quick(opened)}
            </div>
          )}
          {!out && lead}
          {buttons(true)}
        </div>
      </div>
      {isOpen && (
        <div className="space-y-1.5 pb-1">
          {summary && <p className="text-xs text-soft">{summary}</p>}
          {typeof children === 'function' ? children(opened) : children}
          <div className="flex flex-wrap justify-end gap-1">
            {buttons(false)}
            {canHide && (
              <ActIcon
                look="plain"
                icon={isUnseen ? EyeOff : Eye}
                label={`${isUnseen ? 'Reveal' : 'Hide'} ${foe.name}`}
                action={setHidden(foe.id, !isUnseen)}
              />
            )}
          </div>
        </div>
      )}
      {content && (
        <div key={opened.value} ref={scrollIntoView} className="scroll-my-3 space-y-2.5 py-1">
          {content}
        </div>
      )}
    </article>
  );
}
