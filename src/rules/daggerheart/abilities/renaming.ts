import type { Named } from '@/rules/core/sheet/schema';
import type { Rules } from './ability';

// A built-in is found by its name. One that is renamed remembers the name that finds it.

interface Renamable extends Named {
  knownAs?: string;
}

export const underEitherName = <T extends Omit<Renamable, 'id'>>(
  thing: T,
  find: (thing: T) => Rules | undefined,
) =>
  find(thing) ??
  (thing.knownAs === undefined ? undefined : find({ ...thing, name: thing.knownAs }));

/** The list after an edit. */
export const keepingBuiltIns = <T extends Renamable>(
  before: readonly T[],
  after: readonly T[],
  find: (thing: T) => Rules | undefined,
): T[] =>
  after.map((thing) => {
    const old = before.find(({ id }) => id === thing.id);
    const isRenamed = old && old.name !== thing.name && thing.knownAs === undefined;
    return isRenamed && find(old) && !find(thing) ? { ...thing, knownAs: old.name } : thing;
  });
