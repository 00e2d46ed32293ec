export const unique = <T>(values: readonly T[]): T[] => [...new Set(values)];

export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const group = groups.get(keyOf(value));
    if (group) group.push(value);
    else groups.set(keyOf(value), [value]);
  }
  return groups;
}

/** A record with one value for each of a fixed set of keys. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** Adds the value if it is absent, and removes it if it is present. */
export const toggled = <T>(values: readonly T[], value: T): T[] =>
  values.includes(value) ? values.filter((each) => each !== value) : [...values, value];

/** Replaces the item with the same id where it stands, or appends it. */
export function upsert<T extends { id: string }>(items: readonly T[], item: T): T[] {
  return items.some(({ id }) => id === item.id)
    ? items.map((each) => (each.id === item.id ? item : each))
    : [...items, item];
}

export const sameData = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The id, unless its item has gone. */
export const stillIn = <Id extends string>(items: readonly { id: string }[], id: Id | null) =>
  items.some((item) => item.id === id) ? id : null;

export const allStillIn = <Id extends string>(
  items: readonly { id: string }[],
  ids: readonly Id[],
) => ids.filter((id) => stillIn(items, id) !== null);

export const stillInOrFirst = (items: readonly { id: string }[], id: string | null) =>
  stillIn(items, id) ?? items[0]?.id ?? null;

export const keysOf = <Key extends string>(record: Record<Key, unknown>) =>
  Object.keys(record) as Key[];

/** Narrows a loose value to one of a fixed list. */
export const memberOf = <T>(values: readonly T[], value: unknown) =>
  values.find((each) => each === value);

/** For immutable keys: the work is done once for each. */
export function cached<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const value = cache.get(key) ?? work(key);
    cache.set(key, value);
    return value;
  };
}

/** Made on first use, and then kept. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
