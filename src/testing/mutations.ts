import fc from 'fast-check';

function replaced(data: unknown, path: number[], value: unknown): unknown {
  const [step, ...rest] = path;
  const entries = typeof data === 'object' && data !== null ? Object.entries(data) : [];
  if (step === undefined || entries.length === 0) return value;
  const changed = entries.map(([key, inner], at): [string, unknown] => [
    key,
    at === step % entries.length ? replaced(inner, rest, value) : inner,
  ]);
  return Array.isArray(data) ? changed.map(([, inner]) => inner) : Object.fromEntries(changed);
}

/** The data as JSON, with one value swapped for any other, or with a stretch of its text changed. */
export function mutationsOf(data: unknown): fc.Arbitrary<string> {
  const text = JSON.stringify(data);
  const hostile = fc.constantFrom<unknown>(
    undefined,
    '__proto__',
    'constructor',
    -1,
    1e308,
    JSON.parse('{"__proto__":{"polluted":true}}'),
  );
  const swapped = fc
    .tuple(
      fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), hostile),
    )
    .map(([path, value]) => JSON.stringify(replaced(data, path, value)));
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 4 }))
    .map(([at, length, put]) => text.slice(0, at) + put + text.slice(at + length));
  return fc.oneof({ arbitrary: swapped, weight: 3 }, { arbitrary: spliced, weight: 1 });
}
