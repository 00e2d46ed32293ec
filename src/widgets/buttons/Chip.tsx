import { clsx } from 'clsx';
import { Check } from 'lucide';
import type { ReactNode } from 'react';
import { Glyph } from '../display/Glyph';

interface ChipProps {
  on: boolean;
  onChange: (on: boolean) => void;
  /** A figure or a cost, after the name. */
  detail?: ReactNode;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

/** An option that is on or off. */
export function Chip({ on, onChange, detail, disabled, className, children }: ChipProps) {
  return (
    <button
      type="button"
      aria-pressed={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
      className={clsx(
        'relative inline-flex min-h-11 max-w-full min-w-11 pressable items-center justify-center gap-x-1.5',
        'rounded-xl border px-2.5 py-1 text-sm leading-tight font-medium disabled:opacity-40',
        on ? 'border-accent tinted text-accent' : 'border-line bg-panel print:hidden',
        className,
      )}
    >
      {on && (
        <Glyph
          icon={Check}
          className="absolute -top-1 -right-1 size-4 rounded-full bg-accent stroke-4 p-0.5 text-on-accent print:hidden"
        />
      )}
      <span className="min-w-0">{children}</span>{' '}
      {detail && (
        <span className={clsx('shrink-0 text-xs font-semibold', !on && 'text-soft')}>{detail}</span>
      )}
    </button>
  );
}

export function ChipRow({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 caption">{label}</legend>
      <div className="flex flex-wrap gap-1.5">{children}</div>
    </fieldset>
  );
}
