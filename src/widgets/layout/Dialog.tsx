import * as Radix from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { X } from 'lucide';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../buttons/Button';
import { isInAlert } from './alerts';
import { useBackToClose } from './back-closes';
import { isFocusLost, moveFocus } from './focus';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** It interrupts with this, and waits for an answer. */
  question?: string;
  /** Nothing behind it can be seen. */
  isOpaque?: boolean;
  /** It keeps its full height, so that it does not jump as what it holds changes. */
  isTall?: boolean;
  isWide?: boolean;
  children: ReactNode;
}

/** Rises from the bottom of a phone, under the thumb. Render it only while it is open. */
export function Dialog({
  title,
  question,
  onClose,
  isOpaque,
  isTall,
  isWide,
  children,
}: DialogProps) {
  const [opener] = useState(() => document.activeElement);
  useBackToClose(onClose);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          className={clsx('fixed inset-0 z-30', isOpaque ? 'bg-page' : 'bg-black/55')}
        />
        <Radix.Content
          {...(question ? { role: 'alertdialog' } : { 'aria-describedby': undefined })}
          onCloseAutoFocus={() => isFocusLost() && moveFocus(opener)}
          onInteractOutside={(event) =>
            (isOpaque || isInAlert(event.target)) && event.preventDefault()
          }
          className={clsx(
            'fixed inset-x-0 z-30 mx-auto overflow-y-auto outline-none sm:my-auto',
            // Within what the keyboard leaves in view: see `followKeyboard`.
            'bottom-[calc(100%-var(--seen-top,0px)-var(--seen-height,100%))] sm:top-(--seen-top,0px)',
            'max-h-[min(92dvh,var(--seen-height,100dvh))] short:max-h-(--seen-height,100dvh)',
            'rounded-t-3xl border border-line bg-panel px-4 pt-2 pb-[max(1rem,env(safe-area-inset-bottom))] shadow-2xl motion-safe:animate-rise sm:rounded-3xl',
            isWide ? 'max-w-3xl' : 'max-w-lg',
            isTall ? 'h-dvh' : 'sm:h-fit',
          )}
        >
          <div className="mb-2 flex items-center gap-2">
            <Radix.Title className="min-w-0 flex-1 text-xl">{title}</Radix.Title>
            <IconButton icon={X} label="Close" className="-mr-2" onClick={onClose} />
          </div>
          {question && (
            <Radix.Description className="text-sm text-soft">{question}</Radix.Description>
          )}
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
