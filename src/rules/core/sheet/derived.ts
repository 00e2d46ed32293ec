import { plain, signed, sumOf, type Term } from '../numbers';

/** A number, with the terms that add up to it. */
export interface Derived {
  value: number;
  sources: Term[];
  /** Set by hand, in place of what the sources add up to. */
  overridden: boolean;
}

export function derived(sources: Term[], byHand: number | null = null): Derived {
  return { value: byHand ?? sumOf(sources), sources, overridden: byHand !== null };
}

/** "Chainmail 7, Level +1" */
export const formatTerms = (terms: readonly Term[]) =>
  terms.map(({ label, value }, at) => `${label} ${(at === 0 ? plain : signed)(value)}`).join(', ');

export const explain = ({ sources, overridden }: Derived) =>
  overridden ? `Set by hand, in place of ${formatTerms(sources)}` : formatTerms(sources);
