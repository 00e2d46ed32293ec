import { clsx } from 'clsx';
import { ChevronDown } from 'lucide';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Glyph } from '../display/Glyph';
import type { Bound } from './bind';
import { toOptions, type Choices } from './options';

export const INPUT_CLASS =
  'min-h-11 w-full min-w-0 rounded-xl border border-line bg-page px-3 text-base placeholder:text-soft aria-invalid:border-red';

export interface FieldProps {
  label: string;
  className?: string;
}

export function Labelled({
  id,
  label,
  className,
  children,
}: FieldProps & { id: string; children: ReactNode }) {
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="caption">
        {label}
      </label>
      {children}
    </div>
  );
}

type Native<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'value' | 'onChange'>;

interface TextFieldProps extends FieldProps, Bound<string>, Native<'input'> {
  suggestions?: readonly string[];
}

export function TextField({ label, className, onChange, suggestions, ...input }: TextFieldProps) {
  const id = useId();
  return (
    <Labelled id={id} label={label} className={className}>
      <input
        id={id}
        dir="auto"
        autoComplete="off"
        maxLength={120}
        list={suggestions && `${id}-list`}
        className={INPUT_CLASS}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </Labelled>
  );
}

export function TextArea({
  label,
  className,
  onChange,
  ...area
}: FieldProps & Bound<string> & Native<'textarea'>) {
  const id = useId();
  return (
    <Labelled id={id} label={label} className={className}>
      <textarea
        id={id}
        dir="auto"
        rows={3}
        className={clsx(INPUT_CLASS, 'field-sizing-content min-h-20 py-2')}
        onChange={(event) => onChange(event.target.value)}
        {...area}
      />
    </Labelled>
  );
}

interface SelectProps<T> extends FieldProps, Bound<T> {
  options: Choices<NoInfer<T>>;
}

export function Select<T extends string | number | null>({
  label,
  className,
  value,
  onChange,
  options,
}: SelectProps<T>) {
  const id = useId();
  const choices = toOptions(options);
  const isListed = choices.some((choice) => choice.id === value);
  return (
    <Labelled id={id} label={label} className={className}>
      <div className="relative">
        <select
          id={id}
          value={value ?? ''}
          className={clsx(INPUT_CLASS, 'appearance-none truncate pr-8')}
          onChange={(event) => {
            const chosen = choices[event.target.selectedIndex];
            if (chosen) onChange(chosen.id);
          }}
        >
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id ?? ''}>
              {choice.label}
            </option>
          ))}
          {/* Otherwise the browser would show the first choice as if it were chosen. */}
          {!isListed && (
            <option disabled value={value ?? ''}>
              Choose…
            </option>
          )}
        </select>
        <Glyph
          icon={ChevronDown}
          className="pointer-events-none absolute right-2.5 bottom-3.5 size-4 text-soft"
        />
      </div>
    </Labelled>
  );
}
