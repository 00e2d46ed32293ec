export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Wires a field to one key of an object: `<TextField {...field('name')} />`. */
export const bind =
  <T extends object>({ value, onChange }: Bound<T>) =>
  <Key extends keyof T>(key: Key): Bound<T[Key]> => ({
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
export const asMember = <T>({ value, onChange }: Bound<T[]>, member: T) => ({
  on: value.includes(member),
  onChange: (on: boolean) =>
    onChange(on ? [...value, member] : value.filter((each) => each !== member)),
});
