import { refuse } from '@/rules/core/action/refusal';
import { groupBy, memberOf, unique } from '@/rules/core/collections';
import { formulaOf, MAX_DICE, type Formula } from '@/rules/core/dice/notation';
import { clamp, nonZero, sumOf, type Term } from '@/rules/core/numbers';
import { derived, type Derived } from '@/rules/core/sheet/derived';
import { roomOn, type Track } from '@/rules/core/sheet/sheet';
import type { Rules } from '../abilities/ability';
import type { Amount, Scale, Scope } from '../abilities/amount';
import { modifiersOf, wornArmor, type Applying } from '../abilities/in-play';
import type { Modifier, Stat } from '../abilities/modifier';
import { MAX_SLOTS, STARTING_STRESS, type CharacterValues } from './character';
import { isCharacter, type Creature } from './conditions';
import { TRAITS, type RolledTrait, type Trait } from './traits';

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

/** What the move at hand supplies, and what any creature has. */
function scaleIn(creature: Creature | null, scope: Scope, per: Scale) {
  const {
    tokens = 0,
    tokenRoom = 0,
    spent = 0,
    marked = 0,
    fear = 0,
    fearDie = 0,
    domainCards = 0,
  } = scope;
  const scales: Partial<Record<Scale, number>> = {
    one: 1,
    tokens,
    'token-room': tokenRoom,
    spent,
    'half-spent': Math.floor(spent / 2),
    marked,
    fear,
    'fear-die': fearDie,
    pcs: scope.pcs ?? 1,
    'stress-left': creature ? roomOn(creature.stress) : 0,
    'domain-cards': domainCards,
    'own-hp': creature?.hp.value ?? 0,
    'own-stress': creature?.stress.value ?? 0,
  };
  return scales[per];
}

export function scaleOf(pc: CharacterValues, per: Scale): number {
  const trait = (name: Trait) => traitOf(pc, name).value;
  switch (per) {
    case 'tier':
      return tierOf(pc.level);
    case 'level':
      return pc.level;
    case 'proficiency':
    case 'armor':
      return statOf(pc, per).value;
    case 'half-proficiency':
      return Math.ceil(statOf(pc, 'proficiency').value / 2);
    case 'armor-left':
      return roomOn(armorOf(pc));

    case 'half-agility':
      return Math.ceil(trait('agility') / 2);
    case 'finesse-or-agility':
      return Math.max(trait('finesse'), trait('agility'));
    case 'spellcast':
      return spellcastTraits(pc).length > 0 ? trait(traitFor(pc, per)) : 0;
    default: {
      const named = memberOf(TRAITS, per);
      return named ? trait(named) : 1;
    }
  }
}

/** A number, or a number of dice. With no creature, only the scope can scale it. */
export function amountOf(creature: Creature | null, given: Amount, scope: Scope = {}): number {
  const { amount = 1, per = 'one', byTier, min = -Infinity } = given;
  const pc = creature && isCharacter(creature) ? creature : null;
  const base = byTier?.[tierOf(pc?.level ?? 1) - 1] ?? amount;
  return Math.max(min, base * (scaleIn(creature, scope, per) ?? (pc ? scaleOf(pc, per) : 1)));
}

export function formulaFrom(creature: Creature | null, given: Amount, scope: Scope = {}): Formula {
  const { die, plus = 0, grows } = given;
  const count = amountOf(creature, given, scope);
  if (!die) return { dice: [], flat: count + plus };
  const grown =
    grows && creature && isCharacter(creature) && creature.level >= DICE_GROW_AT ? 2 : 0;
  return count > 0
    ? formulaOf(Math.min(count, MAX_DICE), die + grown, plus)
    : { dice: [], flat: plus };
}

export const termFrom = (creature: Creature, { name, modifier, scope }: Applying): Term => ({
  label: name,
  value: amountOf(creature, modifier, scope),
});

// A number that others are scaled by must not depend on itself, whatever a homebrew feature says.
const SCALES_FOR_TRAITS: readonly Scale[] = [
  'one',
  'tier',
  'level',
  'tokens',
  'own-hp',
  'own-stress',
  'domain-cards',
];
const SCALES_FROM_STATS: readonly Scale[] = [
  'proficiency',
  'half-proficiency',
  'armor',
  'armor-left',
];
const isCircular = (stat: Stat, { per }: Modifier) =>
  (stat === 'proficiency' || stat === 'armor') && SCALES_FROM_STATS.includes(per);

export function traitOf(pc: CharacterValues, trait: Trait): Derived {
  const changes = modifiersOf(pc, [trait, 'traits'])
    .filter(({ modifier }) => SCALES_FOR_TRAITS.includes(modifier.per))
    .map((each) => termFrom(pc, each));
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

const SLOTTED: readonly Stat[] = ['hp', 'stress', 'armor'];

/** Such a modifier is already counted in a number that was set by hand. */
const isLasting = ({ feature, modifier: { when } }: Applying) =>
  feature.from !== 'grant' && (when === 'always' || when === 'unarmored');

const modifiersOn = (pc: CharacterValues, stat: Stat) =>
  modifiersOf(pc, stat === 'major' || stat === 'severe' ? [stat, 'thresholds'] : [stat]).filter(
    ({ modifier }) => !isCircular(stat, modifier),
  );

function lastingTerms(pc: CharacterValues, stat: Stat): Term[] {
  const advanced = {
    label: 'Advancements',
    value: pc.advancements.filter(({ kind }) => kind === stat).length,
  };
  const features = modifiersOn(pc, stat)
    .filter(isLasting)
    .map((each) => termFrom(pc, each));
  return [...baseOf(pc, stat), ...nonZero([advanced, ...features])];
}

/** Temporary modifiers still apply on top of a number that was set by hand. */
export function statOf(pc: CharacterValues, stat: Stat): Derived {
  const byHand = pc.byHand[stat];
  const lasting =
    byHand === null ? lastingTerms(pc, stat) : [{ label: 'Set by hand', value: byHand }];
  const passing = modifiersOn(pc, stat)
    .filter((each) => !isLasting(each))
    .map((each) => termFrom(pc, each));
  // A card that adds in two parts is one source.
  const terms = [...groupBy([...lasting, ...nonZero(passing)], ({ label }) => label)].map(
    ([label, parts]) => ({ label, value: sumOf(parts) }),
  );
  const total = sumOf(terms);
  const allowed = clamp(total, 0, SLOTTED.includes(stat) ? MAX_SLOTS : Infinity);
  return derived([...terms, ...nonZero([{ label: 'Limit', value: allowed - total }])]);
}

/** A number as it comes out with nothing set by hand, and nothing that passes. */
export const workedOut = (pc: CharacterValues, stat: Stat) => sumOf(lastingTerms(pc, stat));

export function armorOf(pc: CharacterValues): Track {
  const limit = statOf(pc, 'armor').value;
  return { value: Math.min(limit, (wornArmor(pc)?.marks ?? pc.unarmoredMarks).value), limit };
}

/** The most tokens that a feature holds, or null if it holds none. */
export function tokenLimit(creature: Creature, { passives = [] }: Rules): number | null {
  const modifier = passives.find(({ does }) => does === 'holds-tokens');
  return modifier ? amountOf(creature, modifier) : null;
}
