import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../buttons/Button';
import { Dialog } from './Dialog';

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, 'children'> {
  title: string;
  /** What the button shows, if not the title. */
  text?: ReactNode;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ title, text = title, children, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <div className="space-y-3">{children(close)}</div>
        </Dialog>
      )}
    </>
  );
}
