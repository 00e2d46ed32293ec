import type { ComponentProps, ReactNode } from 'react';
import type { Action } from '@/rules/core/action';
import { useDispatch } from '@/stores/dispatch';
import { Button, IconButton } from '@/widgets/Button';
import { Form } from '@/widgets/Form';

/** A button that plays an action. */
export function Act({ action, ...button }: ComponentProps<typeof Button> & { action: Action }) {
  const dispatch = useDispatch();
  return <Button {...button} onClick={() => dispatch(action)} />;
}

export function ActIcon({
  action,
  ...button
}: ComponentProps<typeof IconButton> & { action: Action }) {
  const dispatch = useDispatch();
  return <IconButton {...button} onClick={() => dispatch(action)} />;
}

interface ActFormProps {
  action: Action | Action[];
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
