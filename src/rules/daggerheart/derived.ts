import { derived, type Derived } from '../core/derived';
import { refuse } from '../core/refusal';
import type { CharacterValues } from './character';
import type { RolledTrait, Trait } from './traits';

const TIER_STARTS = [1, 2, 5, 8];
const USUAL_EVASION = 10;

/** DH-25 */
export const tierOf = (level: number) => TIER_STARTS.filter((start) => level >= start).length;

export const wornArmor = (pc: CharacterValues) => pc.armors.find((armor) => armor.equipped);

export const evasionOf = (pc: CharacterValues): Derived =>
  derived([{ label: 'From the sheet', value: pc.byHand.evasion ?? USUAL_EVASION }]);

/** DH-25: one to start with, and one more on entering each tier. */
export const proficiencyOf = (pc: CharacterValues): Derived =>
  derived([{ label: 'Tier', value: tierOf(pc.level) }], pc.byHand.proficiency);

/** DH-3 */
export function thresholdOf(pc: CharacterValues, threshold: 'major' | 'severe'): Derived {
  const armor = wornArmor(pc);
  const level = { label: 'Level', value: pc.level };
  const unarmored =
    threshold === 'major' ? [level] : [{ label: 'Twice level', value: 2 * pc.level }];
  const sources = armor ? [{ label: armor.name, value: armor[threshold] }, level] : unarmored;
  return derived(sources, pc.byHand[threshold]);
}

/** DH-15 */
export function traitFor(pc: CharacterValues, rolled: RolledTrait): Trait {
  if (rolled !== 'spellcast') return rolled;
  return (
    pc.spellcast ?? refuse(`${pc.name} has no Spellcast trait, so cannot make Spellcast rolls.`)
  );
}
