import type { Named } from '@/rules/core/sheet/schema';
import { nameKey } from '@/rules/core/words';

// CD-13, CD-22, CD-24: the skills and feats that the rules read. Each keeps its effect when it is renamed.

export const ATTACK_SKILLS = ['Melee Attack', 'Ranged Attack'] as const;
export const KNOWN_FEATS = ['Uncanny Dodge', 'Master Plan'] as const;

interface Entry extends Named {
  countsAs?: string;
}

export const knownName = ({ name }: Named) =>
  [...ATTACK_SKILLS, ...KNOWN_FEATS].find((known) => nameKey(known) === nameKey(name));

export const ruleNameOf = (entry: Entry) => knownName(entry) ?? entry.countsAs;

/** The list after an edit, in which one that has lost a known name still counts as it. */
export const keepingRules = <T extends Entry>(before: readonly T[], after: readonly T[]): T[] =>
  after.map((entry) => {
    const old = before.find(({ id }) => id === entry.id);
    const lost = old && !knownName(entry) && entry.countsAs === old.countsAs && knownName(old);
    return lost ? { ...entry, countsAs: lost } : entry;
  });
