import { Trash2 } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { removeItem } from '@/rules/core/action/by-hand';
import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import type { Named } from '@/rules/core/sheet/schema';
import { useDispatch } from '@/stores/dispatch';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Counter } from '@/widgets/buttons/Counter';
import { Track } from '@/widgets/display/Track';
import { Form } from '@/widgets/forms/Form';

interface ActProps extends ComponentProps<typeof Button> {
  action: Move | Move[];
  /** Called once the action is stored. */
  onDone?: () => void;
}

/** A button that plays an action. */
export function Act({ action, onDone, ...button }: ActProps) {
  const dispatch = useDispatch();
  return (
    <Button {...button} onClick={async () => (await dispatch(...[action].flat())) && onDone?.()} />
  );
}

export function ActIcon({
  action,
  ...button
}: ComponentProps<typeof IconButton> & { action: Move }) {
  const dispatch = useDispatch();
  return <IconButton {...button} onClick={() => dispatch(action)} />;
}

export function RemoveItem({ sheet, item }: { sheet: SheetId; item: Named }) {
  return (
    <ActIcon icon={Trash2} label={`Remove ${item.name}`} action={removeItem(sheet, item.id)} />
  );
}

type Adjusting<Props> = Omit<Props, 'onAdjust'> & { adjust: (by: number) => Move };

export function ActTrack({
  adjust,
  isReadOnly,
  ...track
}: Adjusting<ComponentProps<typeof Track>> & { isReadOnly?: boolean }) {
  const dispatch = useDispatch();
  return <Track {...track} onAdjust={isReadOnly ? undefined : (by) => dispatch(adjust(by))} />;
}

export function ActCounter({ adjust, ...counter }: Adjusting<ComponentProps<typeof Counter>>) {
  const dispatch = useDispatch();
  return <Counter {...counter} onAdjust={(by) => dispatch(adjust(by))} />;
}

interface ActFormProps {
  action: Move | Move[];
  /** Its submit button. Leave it out if the form has one of its own. */
  submit?: string;
  /** Called once the action is stored. */
  onDone?: () => void;
  className?: string;
  children: ReactNode;
}

/** A form that plays an action, and stays as it is if that is refused. */
export function ActForm({
  action,
  submit,
  onDone,
  className = 'space-y-2.5',
  children,
}: ActFormProps) {
  const dispatch = useDispatch();

  async function play() {
    if (await dispatch(...[action].flat())) onDone?.();
  }

  return (
    <Form onSubmit={play} className={className}>
      {children}
      {submit && (
        <Button type="submit" look="primary" className="min-h-12 w-full">
          {submit}
        </Button>
      )}
    </Form>
  );
}
