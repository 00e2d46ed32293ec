import * as v from 'valibot';

export type Observed = Record<string, unknown>;

/** Sets up sheets, plays actions and reads the result. It holds no rule. */
export type Adapter = (given: unknown) => Promise<Observed>;

export function adapter<Entries extends v.ObjectEntries>(
  entries: Entries,
  play: (given: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Promise<Observed>,
): Adapter {
  return (given) => play(v.parse(v.object(entries), given));
}
