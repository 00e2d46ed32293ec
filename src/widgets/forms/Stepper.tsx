import { clsx } from 'clsx';
import { Minus, Plus } from 'lucide';
import { plain, signed, type Range } from '@/rules/core/numbers';
import { IconButton } from '../buttons/Button';
import { REPEATS } from '../buttons/double-tap';
import type { Bound } from './bind';

interface StepperProps extends Range, Bound<number> {
  label: string;
  className?: string;
}

export function Stepper({ label, value, min, max, onChange, className }: StepperProps) {
  return (
    <fieldset className={clsx('min-w-0', className)}>
      <legend className="mb-1 caption">{label}</legend>
      <div className="flex items-center justify-between rounded-xl bg-raised">
        <IconButton
          {...REPEATS}
          icon={Minus}
          label={`Lower ${label}`}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
        />
        <span aria-live="polite" className="font-display text-lg">
          {min < 0 ? signed(value) : plain(value)}
        </span>
        <IconButton
          {...REPEATS}
          icon={Plus}
          label={`Raise ${label}`}
          disabled={value >= max}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </fieldset>
  );
}
