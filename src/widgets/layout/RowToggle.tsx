import { clsx } from 'clsx';
import { ChevronRight } from 'lucide';
import { Glyph } from '../display/Glyph';

interface RowToggleProps {
  name: string;
  isOpen: boolean;
  onToggle: () => void;
  className?: string;
}

/** It lies over a row that has meters in it, which a button may not hold. */
export function RowToggle({ name, isOpen, onToggle, className = 'right-0' }: RowToggleProps) {
  return (
    <button
      type="button"
      aria-label={`Details of ${name}`}
      aria-expanded={isOpen}
      className={clsx('absolute inset-y-0 left-0 flex min-w-11 items-center rounded-lg', className)}
      onClick={onToggle}
    >
      <Glyph
        icon={ChevronRight}
        className={clsx('-ml-1.5 size-4 text-soft', isOpen && 'rotate-90')}
      />
    </button>
  );
}
