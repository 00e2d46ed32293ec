// Data that has been parsed, and of which nothing is known yet.

export type Raw = Record<string, unknown>;

export const isRaw = (value: unknown): value is Raw =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const rawsIn = (value: unknown): Raw[] => listIn(value).filter(isRaw);

export const entriesIn = (value: unknown) => (isRaw(value) ? Object.entries(value) : []);

export const valueAt = (value: unknown, ...path: (string | number)[]): unknown =>
  path.reduce<unknown>(
    (owner, key) => (isRaw(owner) ? owner[key] : listIn(owner)[Number(key)]),
    value,
  );

/** For a figure that a program wrote, and that may be missing. */
export const countIn = (value: unknown) => Math.trunc(Number(value)) || 0;
