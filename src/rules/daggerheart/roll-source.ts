import * as v from 'valibot';
import { itemIn } from '../core/define-sheet';
import { formulaOf, formulaSchema, type Formula } from '../core/notation';
import { nonZero, type Term } from '../core/numbers';
import { refuse } from '../core/refusal';
import { capitalise } from '../core/words';
import type { Character, Feature, Weapon } from './character';
import { proficiencyOf, traitFor } from './derived';
import { callsOf, damageDealtBy } from './features';
import { DAMAGE_TYPES, TRAITS, type Trait } from './traits';

/** What on the sheet a roll is made with. */
export const sourceSchema = v.variant('type', [
  v.object({ type: v.literal('trait'), trait: v.picklist(TRAITS) }),
  v.object({ type: v.literal('unarmed'), trait: v.picklist(TRAITS) }),
  v.object({ type: v.literal('weapon'), id: v.string() }),
  v.object({ type: v.literal('feature'), id: v.string(), call: v.number() }),
]);
export type Source = v.InferOutput<typeof sourceSchema>;

/** The damage that a hit would deal. */
export const strikeSchema = v.object({
  name: v.string(),
  formula: formulaSchema,
  type: v.picklist(DAMAGE_TYPES),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

export interface Basis {
  title: string;
  trait: Trait;
  bonuses: Term[];
  strike: Strike | null;
  feature: Feature | null;
}

const UNARMED_DIE = 4;

/** DH-19: one die for each point of Proficiency, and the flat bonus once. */
export const weaponDamage = (pc: Character, { die, bonus }: Pick<Weapon, 'die' | 'bonus'>) =>
  formulaOf(proficiencyOf(pc).value, die, bonus);

export const unarmedDamage = (pc: Character) => weaponDamage(pc, { die: UNARMED_DIE, bonus: 0 });

/** DH-14: Strength or Finesse, whichever is better. The GM may allow another. */
export const unarmedTrait = ({ traits }: Character): Trait =>
  traits.finesse > traits.strength ? 'finesse' : 'strength';

/** DH-19: "using Spellcast" rolls as many dice as that trait, and none at 0 or less. */
export function featureDamage(pc: Character, damage: NonNullable<Feature['damage']>): Formula {
  const multiples = {
    fixed: 1,
    proficiency: proficiencyOf(pc).value,
    spellcast: pc.spellcast ? pc.traits[pc.spellcast] : 0,
  };
  const multiple = multiples[damage.scale];
  const dice = damage.formula.dice.map(({ count, sides }) => ({ count: count * multiple, sides }));
  return { dice: multiple > 0 ? dice : [], flat: damage.formula.flat };
}

export function basisOf(pc: Character, source: Source): Basis {
  const plain = { bonuses: [], strike: null, feature: null };
  switch (source.type) {
    case 'trait':
      return { ...plain, title: capitalise(source.trait), trait: source.trait };
    case 'unarmed': {
      const strike: Strike = { name: 'Unarmed', formula: unarmedDamage(pc), type: 'physical' };
      return { ...plain, title: 'Unarmed', trait: source.trait, strike };
    }
    case 'weapon':
      return weaponBasis(pc, itemIn(pc.weapons, source.id, 'weapon'));
    case 'feature':
      return featureBasis(pc, itemIn(pc.features, source.id, 'feature'), source.call);
  }
}

function weaponBasis(pc: Character, weapon: Weapon): Basis {
  const { name, type } = weapon;
  if (!weapon.equipped) refuse(`${name} is not equipped.`);
  return {
    title: name,
    trait: traitFor(pc, weapon.trait),
    bonuses: nonZero([{ label: name, value: weapon.attackBonus }]),
    strike: { name, formula: weaponDamage(pc, weapon), type },
    feature: null,
  };
}

/** DH-15: a Spellcast roll comes only from a feature that calls for one. With damage, it is an attack. */
function featureBasis(pc: Character, feature: Feature, index: number): Basis {
  const { name } = feature;
  const damage = damageDealtBy(feature);
  const call = callsOf(feature)[index] ?? refuse(`${name} does not call for a roll.`);
  return {
    title: name,
    trait: traitFor(pc, call.trait),
    bonuses: [],
    strike: damage && { name, formula: featureDamage(pc, damage), type: damage.type },
    feature,
  };
}
