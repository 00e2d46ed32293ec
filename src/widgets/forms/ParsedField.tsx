import { useEffect, useId, useRef, useState } from 'react';
import type { Result } from '@/rules/core/action/refusal';
import { sameData } from '@/rules/core/collections';
import { formatFormula, parseNotation, type Formula } from '@/rules/core/dice/notation';
import { parseWholeNumber, plain, signed, type Range } from '@/rules/core/numbers';
import type { Bound } from './bind';
import { INPUT_CLASS, Labelled, type FieldProps } from './fields';

interface Common extends FieldProps {
  placeholder?: string;
  autoFocus?: boolean;
}

interface ParsedFieldProps<T> extends Common, Bound<T> {
  parse: (text: string) => Result<T>;
  format: (value: T) => string;
  numeric?: boolean;
  /** The value while the text does not parse. Without it, the last one that did stands. */
  whileInvalid?: T;
}

/** Keeps what was typed, passes on only what parses, and stops its form while it does not. */
export function ParsedField<T>(props: ParsedFieldProps<T>) {
  const {
    label,
    className,
    value,
    onChange,
    parse,
    format,
    numeric,
    whileInvalid = value,
    ...input
  } = props;
  const id = useId();
  const ref = useRef<HTMLInputElement>(null);
  // What was typed stands only until the value is changed from outside.
  const [typed, setTyped] = useState<{ text: string; value: T } | null>(null);
  const [isExplaining, setExplaining] = useState(false);
  const text = typed && sameData(typed.value, value) ? typed.text : format(value);
  const parsed = parse(text);
  const problem = parsed.ok ? '' : parsed.reason;
  const isShown = isExplaining && problem !== '';

  useEffect(() => ref.current?.setCustomValidity(problem), [problem]);

  function type(next: string) {
    const result = parse(next);
    const meant = result.ok ? result.value : whileInvalid;
    setTyped({ text: next, value: meant });
    // A lone sign or an empty field is on its way to being a number.
    setExplaining(numeric !== undefined && !result.ok && next.trim().length > 1);
    if (result.ok || meant !== value) onChange(meant);
  }

  return (
    <Labelled id={id} label={label} className={className}>
      <input
        id={id}
        ref={ref}
        value={text}
        autoComplete="off"
        autoCapitalize="off"
        inputMode={numeric ? 'numeric' : 'text'}
        aria-invalid={isShown}
        aria-describedby={isShown ? `${id}-problem` : undefined}
        className={INPUT_CLASS}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => setExplaining(typed !== null)}
        onInvalid={() => setExplaining(true)}
        {...input}
      />
      {isShown && (
        <p id={`${id}-problem`} role="alert" className="text-xs font-medium text-red">
          {problem}
        </p>
      )}
    </Labelled>
  );
}

type NumberProps<T> = Common & Range & Bound<T>;

// The numeric keypad of an iPhone has no minus sign, so a signed field asks for the full keyboard.
const numberProps = (min: number) => ({ numeric: min >= 0, format: min < 0 ? signed : plain });

export function NumberField({ min, max, ...field }: NumberProps<number>) {
  return (
    <ParsedField
      {...field}
      {...numberProps(min)}
      parse={(text) => parseWholeNumber(text, { min, max })}
    />
  );
}

/** Empty is null. */
export function OptionalNumberField({ min, max, ...field }: NumberProps<number | null>) {
  const { numeric, format } = numberProps(min);
  return (
    <ParsedField<number | null>
      {...field}
      numeric={numeric}
      format={(value) => (value === null ? '' : format(value))}
      parse={(text) =>
        text.trim() === '' ? { ok: true, value: null } : parseWholeNumber(text, { min, max })
      }
    />
  );
}

export function FormulaField(field: Common & Bound<Formula>) {
  return (
    <ParsedField placeholder="2d6+3" {...field} parse={parseNotation} format={formatFormula} />
  );
}

/** Empty is null. */
export function OptionalFormulaField(field: Common & Bound<Formula | null>) {
  return (
    <ParsedField<Formula | null>
      placeholder="None"
      {...field}
      parse={(text) => (text.trim() === '' ? { ok: true, value: null } : parseNotation(text))}
      format={(value) => (value ? formatFormula(value) : '')}
    />
  );
}
