import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export function Hint({ children }: { children: ReactNode }) {
  return <p className="text-sm text-soft print:hidden">{children}</p>;
}

/** Text that a user wrote, in whatever script, with its line breaks. */
export function Prose({ children }: { children: string }) {
  if (children === '') return null;
  return (
    <p dir="auto" className="text-sm whitespace-pre-line text-soft">
      {children}
    </p>
  );
}

export function Badge({ hue = 'text-soft', children }: { hue?: string; children: ReactNode }) {
  return (
    <span
      className={clsx(
        'inline-block max-w-full rounded-md tinted px-1.5 py-0.5 font-sans text-xs font-semibold',
        hue,
      )}
    >
      {children}
    </span>
  );
}

/** What a form would do, shown before it does it. */
export function Preview({ note, children }: { note?: string; children: ReactNode }) {
  return (
    <p aria-live="polite" className="text-center font-display text-xl">
      {children} {note && <span className="block font-sans text-xs text-soft">{note}</span>}
    </p>
  );
}
