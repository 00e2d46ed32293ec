import { clsx } from 'clsx';
import { useId } from 'react';
import { toOptions, type Choices } from './options';

interface SegmentsProps<T> {
  label: string;
  hideLabel?: boolean;
  options: Choices<T>;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few, all in view. */
export function Segments<T extends string | number>({
  label,
  hideLabel,
  options,
  value,
  onChange,
}: SegmentsProps<T>) {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? 'sr-only' : 'mb-1 caption'}>{label}</legend>
      <div className="flex flex-wrap rounded-xl bg-raised">
        {toOptions(options).map((option) => (
          <label
            key={option.id}
            className={clsx(
              'relative flex min-h-11 min-w-11 flex-auto items-center justify-center rounded-xl border text-center leading-tight font-semibold',
              options.length > 5
                ? 'text-xs min-[22.5rem]:px-0.5'
                : 'px-1 text-xs min-[22.5rem]:px-1.5 min-[22.5rem]:text-sm',
              option.id === value
                ? 'border-accent bg-panel text-accent'
                : 'border-transparent text-soft',
            )}
          >
            <input
              type="radio"
              name={name}
              checked={option.id === value}
              onChange={() => onChange(option.id)}
              className="absolute -inset-px cursor-pointer appearance-none rounded-xl"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
