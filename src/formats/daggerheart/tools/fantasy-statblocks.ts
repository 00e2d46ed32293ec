import { listIn, type Raw } from '../../raw';
import { textOf } from '../fields';
import { fieldsOf, type Fields } from '../synonyms';

// Obsidian's Fantasy Statblocks. Its layouts pack several figures into one list or line.

/** Difficulty, thresholds, HP and Stress. A block with six is another game's, and those are its abilities. */
const SCORES = 4;

export function isFantasyStatblock(raw: Raw): boolean {
  const scores = raw.scores ?? raw.stats;
  return Array.isArray(scores) ? scores.length <= SCORES : raw.attackDetails !== undefined;
}

export function fromFantasyStatblock(raw: Raw): Fields {
  const [difficulty, thresholds, hp, stress] = listIn(raw.scores ?? raw.stats);
  const [modifier, range, damageType, average] = listIn(raw.attackDetails);
  // "Claws - Melee"
  const [, weapon, reach] = /^(.*) - (.*)$/.exec(textOf(raw.dmg)) ?? [];
  // "7 (1d6+2)"
  const damage = /\((.*)\)/.exec(textOf(average))?.[1] ?? average;
  const own = fieldsOf(raw);
  return {
    ...{ difficulty, thresholds, hp, stress, weapon, damage, damageType, range: range ?? reach },
    ...own,
    // Its dice roller needs the d20 in the formula.
    modifier:
      textOf(own.modifier ?? modifier)
        .replace(/^1?d20$/i, '0')
        .replace(/^1?d20/i, '') || undefined,
  };
}
