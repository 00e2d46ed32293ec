import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import type { Target } from '@/rules/core/attempt/attempt';
import { formulaOf, type Formula } from '@/rules/core/dice/notation';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { capitalise } from '@/rules/core/words';
import { mainDamageIn } from '../abilities/ability';
import {
  castOf,
  NO_CHOICES,
  requireFewEnough,
  requireUsable,
  type Cast,
  type Choices,
} from '../abilities/casting';
import { type FeatureDamage } from '../abilities/feature-text';
import {
  abilitiesAt,
  featuresOf,
  formOf,
  scopeOf,
  usablesOf,
  type Usable,
} from '../abilities/in-play';
import { tagsWhere, type Tag } from '../abilities/modifier';
import type { Character, Weapon } from '../character/character';
import { amountOf, formulaFrom, scaleOf, statOf, traitFor, traitOf } from '../character/derived';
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
  usable: Usable | null;
  cast: Cast | null;
  usingName?: string;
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
export function basisOf(
  pc: Character,
  source: Source,
  castWith: Trait | null = null,
  choices = NO_CHOICES,
  aimedAt: readonly Target[] = [],
): Basis {
  const plain = { tags: [], using: null, strike: null, usable: null, cast: null };
  switch (source.type) {
    case 'trait':
      return { ...plain, title: capitalise(source.trait), trait: source.trait };
    case 'unarmed': {
      const strike = { name: 'Unarmed', formula: unarmedDamage(pc), type: 'physical' } as const;
      return { ...plain, title: 'Unarmed', trait: source.trait, tags: ['melee'], strike };
    }
    case 'weapon':
      return weaponBasis(
        pc,
        weaponsOf(pc).find(({ id }) => id === source.id) ?? unavailable(pc, source.id),
        castWith,
      );
    case 'feature':
      return featureBasis(pc, rolledAbility(pc, source), castWith, choices, aimedAt);
  }
}

type Wielded = Pick<Weapon, 'id' | 'name' | 'trait' | 'range' | 'die' | 'bonus' | 'type' | 'slot'>;

/** In a Beastform, its attack is the only one. */
export function weaponsOf(pc: Character): Wielded[] {
  const granted = formOf(pc);
  const form = granted?.grant?.form;
  if (!form) return pc.weapons.filter(({ equipped }) => equipped);
  return [{ ...form, id: granted.id, type: 'physical', slot: 'primary' }];
}

function unavailable(pc: Character, id: string): never {
  const { name } = itemIn(pc.weapons, id, 'weapon');
  return refuse(formOf(pc) ? `${name} cannot be used in a Beastform.` : `${name} is not equipped.`);
}

/** The weapon that an ability attacks with: the one that it belongs to, or else the primary. */
function weaponFor(pc: Character, { feature }: Usable): Wielded | undefined {
  const held = weaponsOf(pc);
  return (
    held.find(({ id }) => id === feature.id) ??
    held.find(({ slot }) => slot === 'primary') ??
    held[0]
  );
}

export const rolledAbility = (
  pc: Character,
  { id, call }: { id: string; call: number },
): Usable => {
  const feature = itemIn(featuresOf(pc), id, 'feature');
  return (
    usablesOf(feature).find(({ index, ability }) => index === call && ability.roll) ??
    refuse(`${feature.name} does not call for a roll.`)
  );
};

export const isReactionAbility = (pc: Character, source: Source) =>
  source.type === 'feature' && !!rolledAbility(pc, source).ability.roll?.isReaction;

/** The damage roll that an ability's steps call for, if they call for one. */
export function strikeOf(pc: Character, usable: Usable, cast: Cast): Omit<Strike, 'by'> | null {
  const main = mainDamageIn(cast.steps);
  if (!main) return null;
  const scope = { ...scopeOf(pc, usable.feature), spent: cast.spent };
  const weapon = main.isWeapon
    ? (weaponFor(pc, usable) ?? refuse(`${cast.name} needs a weapon.`))
    : null;
  const formula = weapon
    ? formulaOf(amountOf(pc, main.amount, scope), weapon.die, weapon.bonus)
    : formulaFrom(pc, main.amount, scope);
  return {
    name: cast.name,
    formula,
    type: main.type ?? weapon?.type ?? 'physical',
    isDirect: main.isDirect,
    cast,
  };
}

function weaponBasis(pc: Character, weapon: Wielded, castWith: Trait | null): Basis {
  const { name, type } = weapon;
  return {
    title: name,
    usingName: name,
    trait: traitFor(pc, weapon.trait, castWith),
    tags: tagsWhere({
      weapon: true,
      primary: weapon.slot === 'primary',
      melee: weapon.range === 'melee',
    }),
    using: weapon.id,
    strike: { name, formula: weaponDamage(pc, weapon), type },
    usable: null,
    cast: null,
  };
}

/** DH-15: a Spellcast roll comes only from a feature that calls for one. With damage, it is an attack. */
function featureBasis(
  pc: Character,
  usable: Usable,
  castWith: Trait | null,
  choices: Choices,
  aimedAt: readonly Target[],
): Basis {
  const { name, feature, ability } = usable;
  requireUsable(pc, usable);
  requireFewEnough(name, ability.target, aimedAt);
  const spent = ability.spend?.isPerTarget && aimedAt.length > 0 ? aimedAt.length : choices.spent;
  const cast = castOf(pc, usable, { ...choices, spent });
  const trait = ability.roll?.trait ?? 'spellcast';
  const own = { title: name, usable, cast, strike: strikeOf(pc, usable, cast) };
  if (trait === 'weapon') {
    const weapon = weaponFor(pc, usable) ?? refuse(`${name} needs a weapon.`);
    return { ...weaponBasis(pc, weapon, castWith), ...own };
  }
  const gripped = pc.weapons.find(({ id }) => id === feature.id);
  const tags = tagsWhere({
    weapon: !!gripped,
    primary: gripped?.slot === 'primary',
    spellcast: trait === 'spellcast',
    melee: ability.target?.range === 'melee',
  });
  return { ...own, trait: traitFor(pc, trait, castWith), tags, using: feature.id, usingName: name };
}

/** Something other than a trait that a character can roll. */
export interface Offer {
  name: string;
  source: Source;
  difficulty?: number | null;
}

export function offersOf(pc: Character): Offer[] {
  const weapons = weaponsOf(pc).map(({ id, name }): Offer => ({
    name,
    source: { type: 'weapon', id },
  }));
  const features = abilitiesAt(pc, 'use')
    .filter(({ ability }) => ability.roll)
    .map(({ name, feature, index, ability }): Offer => ({
      name,
      source: { type: 'feature', id: feature.id, call: index },
      difficulty: ability.roll?.difficulty,
    }));
  return [
    ...weapons,
    { name: 'Unarmed', source: { type: 'unarmed', trait: unarmedTrait(pc) } },
    ...features,
  ];
}
