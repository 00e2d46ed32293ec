import { ChevronDown } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Glyph } from '../display/Glyph';

interface DisclosureProps {
  summary: ReactNode;
  startsOpen?: boolean;
  /** Its children are drawn only while it is open. */
  isLazy?: boolean;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ summary, startsOpen, isLazy, className, children }: DisclosureProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      open={startsOpen}
      className={className}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-xl text-sm font-semibold">
        <span className="min-w-0 flex-1">{summary}</span>
        <Glyph
          icon={ChevronDown}
          className="size-4 shrink-0 text-soft [[open]>summary>&]:rotate-180"
        />
      </summary>
      <div className="space-y-3 pb-3">{(isOpen || !isLazy) && children}</div>
    </details>
  );
}
