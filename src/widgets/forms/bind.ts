import { useState } from 'react';
import { sameData } from '@/rules/core/collections';

export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
}

export type Binder<T> = <Key extends keyof T>(key: Key) => Bound<T[Key]>;

/** Wires a field to one key of an object: `<TextField {...field('name')} />`. */
export const bind =
  <T extends object>({ value, onChange }: Bound<T>): Binder<T> =>
  (key) => ({
    value: value[key],
    onChange: (next) => onChange({ ...value, [key]: next }),
  });

/** Wires a number field to the size of a track. */
export const bindLimit = <T extends { limit: number | null }>({
  value,
  onChange,
}: Bound<T>): Bound<number> => ({
  value: value.limit ?? 0,
  onChange: (limit) => onChange({ ...value, limit }),
});

/** Wires a chip to a flag. */
export const asChip = ({ value, onChange }: Bound<boolean>) => ({ on: value, onChange });

/** Wires a chip to whether a list holds one value. */
export const asMember = <T>({ value, onChange }: Bound<T[]>, member: NoInfer<T>) => ({
  on: value.some((each) => sameData(each, member)),
  onChange: (on: boolean) =>
    onChange(on ? [...value, member] : value.filter((each) => !sameData(each, member))),
});

/** Wires a chip to a choice of one or none. */
export const asChoice = <T>({ value, onChange }: Bound<T | null>, choice: NoInfer<T>) => ({
  on: value === choice,
  onChange: (on: boolean) => onChange(on ? choice : null),
});

export function useBound<T>(initial: T): Bound<T> {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

/** A small form's values, and the means to wire its fields. */
export function useFields<T extends object>(initial: T): [T, Binder<T>] {
  const bound = useBound(initial);
  return [bound.value, bind(bound)];
}

/** Wires a field to a key that may be missing. It is left out again when it is back at `blank`. */
export const orElse = <T>(
  { value, onChange }: Bound<T | undefined>,
  blank: NoInfer<T>,
): Bound<T> => ({
  value: value ?? blank,
  onChange: (next) => onChange(sameData(next, blank) ? undefined : next),
});
