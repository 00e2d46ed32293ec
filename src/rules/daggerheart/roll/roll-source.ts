import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { formulaOf, type Formula } from '@/rules/core/dice/notation';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { capitalise } from '@/rules/core/words';
import type { Feature } from '../abilities/feature';
import { callsOf, formatCall, type FeatureDamage } from '../abilities/feature-text';
import { featuresOf } from '../abilities/in-play';
import { tagsWhere, type Tag } from '../abilities/modifier';
import type { Character, Weapon } from '../character/character';
import { scaleOf, statOf, traitFor, traitOf } from '../character/derived';
import { TRAITS, type Trait } from '../character/traits';
import type { Strike } from '../harm/strike';

/** What on the sheet a roll is made with. */
export const sourceSchema = v.variant('type', [
  v.object({ type: v.literal('trait'), trait: v.picklist(TRAITS) }),
  v.object({ type: v.literal('unarmed'), trait: v.picklist(TRAITS) }),
  v.object({ type: v.literal('weapon'), id: v.string() }),
  v.object({ type: v.literal('feature'), id: v.string(), call: v.number() }),
]);
export type Source = v.InferOutput<typeof sourceSchema>;

export interface Basis {
  title: string;
  trait: Trait;
  tags: Tag[];
  /** The id of the weapon or the feature. */
  using: string | null;
  strike: Omit<Strike, 'by'> | null;
  feature: Feature | null;
}

const UNARMED_DIE = 4;

/** DH-19: one die for each point of Proficiency, and the flat bonus once. */
export const weaponDamage = (pc: Character, { die, bonus }: Pick<Weapon, 'die' | 'bonus'>) =>
  formulaOf(statOf(pc, 'proficiency').value, die, bonus);

export const unarmedDamage = (pc: Character) => weaponDamage(pc, { die: UNARMED_DIE, bonus: 0 });

/** DH-14: Strength or Finesse, whichever is better. The GM may allow another. */
export const unarmedTrait = (pc: Character): Trait =>
  traitOf(pc, 'finesse').value > traitOf(pc, 'strength').value ? 'finesse' : 'strength';

/** DH-19: "using Spellcast" rolls as many dice as that trait, and none at 0 or less. */
export function featureDamage(pc: Character, damage: Omit<FeatureDamage, 'type'>): Formula {
  const multiple = damage.scale === 'fixed' ? 1 : scaleOf(pc, damage.scale);
  const dice = damage.formula.dice.map(({ count, sides }) => ({ count: count * multiple, sides }));
  return { dice: multiple > 0 ? dice : [], flat: damage.formula.flat };
}

/** `castWith` chooses between two Spellcast traits (DH-27). */
export function basisOf(pc: Character, source: Source, castWith: Trait | null = null): Basis {
  const plain = { tags: [], using: null, strike: null, feature: null };
  switch (source.type) {
    case 'trait':
      return { ...plain, title: capitalise(source.trait), trait: source.trait };
    case 'unarmed': {
      const strike = { name: 'Unarmed', formula: unarmedDamage(pc), type: 'physical' } as const;
      return { ...plain, title: 'Unarmed', trait: source.trait, tags: ['melee'], strike };
    }
    case 'weapon':
      return weaponBasis(pc, itemIn(pc.weapons, source.id, 'weapon'), castWith);
    case 'feature':
      return featureBasis(pc, itemIn(featuresOf(pc), source.id, 'feature'), source.call, castWith);
  }
}

function weaponBasis(pc: Character, weapon: Weapon, castWith: Trait | null): Basis {
  const { name, type } = weapon;
  if (!weapon.equipped) refuse(`${name} is not equipped.`);
  return {
    title: name,
    trait: traitFor(pc, weapon.trait, castWith),
    tags: tagsWhere({ primary: weapon.slot === 'primary', melee: weapon.range === 'melee' }),
    using: weapon.id,
    strike: { name, formula: weaponDamage(pc, weapon), type },
    feature: null,
  };
}

/** DH-15: a Spellcast roll comes only from a feature that calls for one. With damage, it is an attack. */
function featureBasis(
  pc: Character,
  feature: Feature,
  index: number,
  castWith: Trait | null,
): Basis {
  const call = callsOf(feature)[index] ?? refuse(`${feature.name} does not call for a roll.`);
  const { damage } = call;
  const name = call.name ?? feature.name;
  return {
    title: name,
    trait: traitFor(pc, call.trait, castWith),
    tags: tagsWhere({ spellcast: call.trait === 'spellcast' }),
    using: feature.id,
    strike: damage && { name, formula: featureDamage(pc, damage), type: damage.type },
    feature,
  };
}

/** Something other than a trait that a character can roll. */
export interface Offer {
  name: string;
  source: Source;
  difficulty?: number | null;
}

export function offersOf(pc: Character): Offer[] {
  const weapons = pc.weapons
    .filter(({ equipped }) => equipped)
    .map(({ id, name }): Offer => ({ name, source: { type: 'weapon', id } }));
  const features = featuresOf(pc).flatMap((feature) =>
    callsOf(feature).map((call, index, calls): Offer => ({
      name: call.name ?? (calls.length > 1 ? `${feature.name}: ${formatCall(call)}` : feature.name),
      source: { type: 'feature', id: feature.id, call: index },
      difficulty: call.difficulty,
    })),
  );
  return [
    ...weapons,
    { name: 'Unarmed', source: { type: 'unarmed', trait: unarmedTrait(pc) } },
    ...features,
  ];
}
