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
  return <span className={clsx('badge', hue)}>{children}</span>;
}

/** A condition or a status. */
export function Status({ children }: { children: ReactNode }) {
  return <span className="badge status text-amber">{children}</span>;
}

/** What a form would do, shown before it does it. */
export function Preview({ note, children }: { note?: string; children: ReactNode }) {
  return (
    <p aria-live="polite" className="text-center font-display text-xl">
      {children} {note && <span className="block font-sans text-xs text-soft">{note}</span>}
    </p>
  );
}
