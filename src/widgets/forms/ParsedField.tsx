import { clsx } from 'clsx';
import { Plus } from 'lucide';
import { useEffect, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Result } from '@/rules/core/action/refusal';
import { sameData } from '@/rules/core/collections';
import { formatFormula, parseNotation, type Formula } from '@/rules/core/dice/notation';
import { parseSum, plain, signed, type Range } from '@/rules/core/numbers';
import { IconButton } from '../buttons/Button';
import { REPEATS } from '../buttons/double-tap';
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
  /** Gives it a plus key, which a phone's numeric keypad lacks. */
  hasPlusKey?: boolean;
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
    hasPlusKey,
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
    // An empty field, or one that ends in a sign, is on its way to being a number.
    const isUnfinished = /^.?$|[+\-−]$/.test(next.trim());
    setExplaining(numeric !== undefined && !result.ok && !isUnfinished);
    if (result.ok || meant !== value) onChange(meant);
  }

  function typePlus() {
    const next = text.replace(/(\d)\s*$/, '$1+');
    flushSync(() => type(next));
    ref.current?.focus();
    ref.current?.setSelectionRange(next.length, next.length);
  }

  return (
    <Labelled id={id} label={label} className={className}>
      <div className="relative">
        <input
          id={id}
          ref={ref}
          value={text}
          autoComplete="off"
          autoCapitalize="off"
          inputMode={numeric ? 'numeric' : 'text'}
          aria-invalid={isShown}
          aria-describedby={isShown ? `${id}-problem` : undefined}
          className={clsx(INPUT_CLASS, hasPlusKey && 'pr-11')}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={() => setExplaining(typed !== null)}
          onInvalid={() => setExplaining(true)}
          {...input}
        />
        {hasPlusKey && (
          <IconButton
            {...REPEATS}
            icon={Plus}
            label="Plus"
            tabIndex={-1}
            className="absolute top-0 right-0"
            // The field keeps the focus, so the keypad stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={typePlus}
          />
        )}
      </div>
      {isShown && (
        <p id={`${id}-problem`} role="alert" className="text-xs font-medium text-red">
          {problem}
        </p>
      )}
    </Labelled>
  );
}

type NumberProps<T> = Common & Range & Bound<T>;

/** A field that goes this high holds an amount, such as damage, which often comes in parts. */
const AMOUNT_MAX = 999;

// The numeric keypad of an iPhone has no minus sign, so a signed field asks for the full keyboard.
const numberProps = ({ min, max }: Range) => ({
  numeric: min >= 0,
  hasPlusKey: min >= 0 && max >= AMOUNT_MAX,
  format: min < 0 ? signed : plain,
});

export function NumberField({ min, max, ...field }: NumberProps<number>) {
  return (
    <ParsedField
      {...field}
      {...numberProps({ min, max })}
      parse={(text) => parseSum(text, { min, max })}
    />
  );
}

/** Empty is null. */
export function OptionalNumberField({ min, max, ...field }: NumberProps<number | null>) {
  const { format, ...keypad } = numberProps({ min, max });
  return (
    <ParsedField<number | null>
      {...field}
      {...keypad}
      format={(value) => (value === null ? '' : format(value))}
      parse={(text) =>
        text.trim() === '' ? { ok: true, value: null } : parseSum(text, { min, max })
      }
    />
  );
}

/** An amount that must be given. It is null until it is, so nothing acts on half a sum. */
export function AmountField({ min, max, ...field }: NumberProps<number | null>) {
  return (
    <ParsedField<number | null>
      {...field}
      numeric
      hasPlusKey
      whileInvalid={null}
      format={(value) => String(value ?? '')}
      parse={(text) => parseSum(text, { min, max })}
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
