import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';

export const CARD_CLASS = 'min-w-0 rounded-2xl border border-line bg-panel';

interface PanelProps {
  title: string;
  /** Controls beside the title. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, className, children }: PanelProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(CARD_CLASS, 'px-3 pb-3', className)}>
      <div className="flex min-h-11 items-center gap-1">
        <h2 id={id} className="min-w-0 flex-1 text-lg leading-tight">
          {title}
        </h2>
        {actions && <div className="-mr-2 flex shrink-0 items-center">{actions}</div>}
      </div>
      <div className="space-y-2.5">{children}</div>
    </section>
  );
}

interface DisclosureProps {
  summary: ReactNode;
  startsOpen?: boolean;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ summary, startsOpen, className, children }: DisclosureProps) {
  return (
    <details open={startsOpen} className={className}>
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-xl text-sm font-semibold">
        <span className="min-w-0 flex-1">{summary}</span>
        <ChevronDown
          aria-hidden
          className="size-4 shrink-0 text-soft [[open]>summary>&]:rotate-180"
        />
      </summary>
      <div className="space-y-3 pb-3">{children}</div>
    </details>
  );
}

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
