import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import { formulaOf, MAX_DICE, type Formula } from '@/rules/core/dice/notation';
import { clamp, nonZero, sumOf, type Term } from '@/rules/core/numbers';
import { derived, type Derived } from '@/rules/core/sheet/derived';
import type { Track } from '@/rules/core/sheet/sheet';
import type { Scale } from '../abilities/amount';
import type { Feature } from '../abilities/feature';
import { modifiersOf, wornArmor } from '../abilities/in-play';
import type { Modifier, Stat } from '../abilities/modifier';
import { MAX_SLOTS, STARTING_STRESS, type CharacterValues } from './character';
import type { RolledTrait, Trait } from './traits';

const TIER_STARTS = [1, 2, 5, 8];
const DICE_GROW_AT = 5;

/** DH-25 */
export const tierOf = (level: number) => TIER_STARTS.filter((start) => level >= start).length;

/** DH-27: a multiclass may have two. The better comes first. */
export const spellcastTraits = (pc: CharacterValues): Trait[] =>
  unique([pc.spellcast, pc.multiclass?.spellcast].flatMap((trait) => trait ?? [])).sort(
    (a, b) => traitOf(pc, b).value - traitOf(pc, a).value,
  );

/** DH-15 */
export function traitFor(
  pc: CharacterValues,
  rolled: RolledTrait,
  preferred: Trait | null = null,
): Trait {
  if (rolled !== 'spellcast') return rolled;
  const traits = spellcastTraits(pc);
  return (
    traits.find((trait) => trait === preferred) ??
    traits[0] ??
    refuse(`${pc.name} has no Spellcast trait, so cannot make Spellcast rolls.`)
  );
}

export function scaleOf(pc: CharacterValues, per: Scale): number {
  switch (per) {
    case 'one':
      return 1;
    case 'tier':
      return tierOf(pc.level);
    case 'level':
      return pc.level;
    case 'proficiency':
    case 'armor':
      return statOf(pc, per).value;
    case 'half-agility':
      return Math.ceil(traitOf(pc, 'agility').value / 2);
    case 'spellcast':
      return spellcastTraits(pc).length > 0 ? traitOf(pc, traitFor(pc, per)).value : 0;
    default:
      return traitOf(pc, per).value;
  }
}

export const amountOf = (pc: CharacterValues, modifier: Modifier) =>
  modifier.amount * scaleOf(pc, modifier.per);

/** A modifier's amount, as dice if it has a die. */
export function formulaFrom(pc: CharacterValues, modifier: Modifier): Formula {
  if (modifier.die === null) return { dice: [], flat: amountOf(pc, modifier) };
  const grown = modifier.grows && pc.level >= DICE_GROW_AT ? 2 : 0;
  return formulaOf(Math.min(amountOf(pc, modifier), MAX_DICE), modifier.die + grown, modifier.plus);
}

export function traitOf(pc: CharacterValues, trait: Trait): Derived {
  const changes = modifiersOf(pc, [trait, 'traits']).map(({ feature, modifier }) => ({
    label: feature.name,
    value: modifier.amount,
  }));
  return derived([{ label: 'Base', value: pc.traits[trait] }, ...changes]);
}

/** DH-1, DH-3 and DH-25: a number before features and advancements. */
function baseOf(pc: CharacterValues, stat: Stat): Term[] {
  const armor = wornArmor(pc);
  const className = pc.className || 'Class';
  const level = { label: 'Level', value: pc.level };
  switch (stat) {
    case 'evasion':
      return [{ label: className, value: pc.classEvasion }];
    case 'hp':
      return [{ label: className, value: pc.classHp }];
    case 'stress':
      return [{ label: 'Base', value: STARTING_STRESS }];
    case 'proficiency':
      return [{ label: 'Tier', value: tierOf(pc.level) }];
    case 'armor':
      return [{ label: armor?.name ?? 'No armor', value: armor?.score ?? 0 }];
    default:
      if (armor) return [{ label: armor.name, value: armor[stat] }, level];
      return stat === 'major' ? [level] : [{ label: 'Twice level', value: 2 * pc.level }];
  }
}

/** A number that others are scaled by must not depend on itself, whatever a homebrew feature says. */
const isCircular = (stat: Stat, { per }: Modifier) =>
  (stat === 'proficiency' || stat === 'armor') && (per === 'proficiency' || per === 'armor');

const SLOTTED: readonly Stat[] = ['hp', 'stress', 'armor'];

/** Temporary modifiers still apply on top of a number that was set by hand. */
export function statOf(pc: CharacterValues, stat: Stat): Derived {
  const isThreshold = stat === 'major' || stat === 'severe';
  const grants = modifiersOf(pc, isThreshold ? [stat, 'thresholds'] : [stat]).filter(
    ({ modifier }) => !isCircular(stat, modifier),
  );
  const termsOf = (lasting: boolean) =>
    grants
      .filter(({ modifier }) => (modifier.when === 'always') === lasting)
      .map(({ feature, modifier }) => ({ label: feature.name, value: amountOf(pc, modifier) }));
  const advanced = {
    label: 'Advancements',
    value: pc.advancements.filter(({ kind }) => kind === stat).length,
  };
  const byHand = pc.byHand[stat];
  const lasting =
    byHand === null
      ? [...baseOf(pc, stat), ...nonZero([advanced, ...termsOf(true)])]
      : [{ label: 'Set by hand', value: byHand }];
  const terms = [...lasting, ...nonZero(termsOf(false))];
  const total = sumOf(terms);
  const allowed = clamp(total, 0, SLOTTED.includes(stat) ? MAX_SLOTS : Infinity);
  return derived([...terms, ...nonZero([{ label: 'Limit', value: allowed - total }])]);
}

export const workedOut = (pc: CharacterValues, stat: Stat) =>
  statOf({ ...pc, byHand: { ...pc.byHand, [stat]: null } }, stat).value;

export function armorOf(pc: CharacterValues): Track {
  const limit = statOf(pc, 'armor').value;
  return { value: Math.min(limit, (wornArmor(pc)?.marks ?? pc.unarmoredMarks).value), limit };
}

/** The most tokens that a feature holds, or null if it holds none. */
export function tokenLimit(pc: CharacterValues, { perks, renews, uses }: Feature): number | null {
  const modifier = perks.find(({ does }) => does === 'holds-tokens');
  if (modifier) return amountOf(pc, modifier);
  // Only a part of it is limited, so tokens mark that part's uses.
  return renews !== null && uses.limit === null ? MAX_SLOTS : null;
}
