import { capitalise } from '@/rules/core/words';

export interface Option<T> {
  id: T;
  label: string;
}

/** A bare id is shown capitalised. */
export type Choices<T> = readonly (T | Option<T>)[];

export const toOptions = <T extends string | number | null>(choices: Choices<T>): Option<T>[] =>
  choices.map((choice) =>
    typeof choice === 'object' && choice !== null
      ? choice
      : { id: choice, label: choice === null ? 'None' : capitalise(String(choice)) },
  );

export const dieOptions = <Sides extends number>(sizes: readonly Sides[]): Option<Sides>[] =>
  sizes.map((sides) => ({ id: sides, label: `d${sides}` }));

export const byName = <Id extends string>(
  items: readonly { id: Id; name: string }[],
): Option<Id>[] => items.map(({ id, name }) => ({ id, label: name }));
