import type { Range } from '@/rules/core/numbers';
import { searchKey } from '@/rules/core/words';
import { rulesOfFields } from '@/rules/daggerheart/abilities/short-form';
import type { Given } from '@/rules/daggerheart/catalogue/records';
import { RANGES, TRAITS } from '@/rules/daggerheart/character/traits';
import { BEASTFORMS, rulesOfBeast } from '@/rules/daggerheart/content/classes/beastforms';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { isRaw } from '../../raw';
import { damageIn, labelled, numberIn, paragraphs, textOf, unreadable } from '../fields';
import { fieldsOf, type Fields } from '../synonyms';
import { featuresIn } from './mechanics';

/** The first of these that the text names. The longest is tried first, so "Very Close" is not "Close". */
function namedIn<const T extends string>(text: string, options: readonly T[]) {
  const words = ` ${searchKey(text.replace(/([a-z])([A-Z])/g, '$1 $2'))} `;
  return options
    .toSorted((a, b) => b.length - a.length)
    .find((option) => words.includes(` ${searchKey(option)} `));
}

/** The number in "Agility +1", in "+2", or in `{ agility: 1 }`. */
const bonusIn = (value: unknown, field: string, range: Range = LIMITS.trait) =>
  numberIn(/[+-]?\d+/.exec(textOf(value ?? 0))?.[0], field, range);

/** "Melee Agility d4 phy", or the same in fields of its own. */
function attackOf(name: string, fields: Fields) {
  const { trait, attackTrait, range, damage, modifier } = { ...fields, ...fieldsOf(fields.attack) };
  const line = textOf([
    isRaw(fields.attack) ? '' : fields.attack,
    range,
    attackTrait ?? trait,
    damage,
  ]);
  const dice = /\d*d\d+(?: ?[+-] ?\d+)?/i.exec(line)?.[0] ?? unreadable(line, 'attack');
  const { formula } = damageIn(dice);
  return {
    name,
    trait: namedIn(`${line} ${textOf(fields.traitBonus)}`, TRAITS) ?? unreadable(line, 'trait'),
    range: namedIn(line, RANGES) ?? 'melee',
    die: formula.dice[0]?.sides ?? unreadable(line, 'attack'),
    // DaggerForge keeps it apart from the die.
    bonus: formula.flat || bonusIn(modifier, 'damage bonus', LIMITS.damageBonus),
  };
}

export const isBuiltInForm = (name: string) =>
  BEASTFORMS.some((form) => searchKey(form.name.replace(/:.*/, '')) === searchKey(name));

export function readBeastform(name: string, fields: Fields): Given<'beastform'> {
  const tier = numberIn(fields.tier, 'tier', LIMITS.tier);
  const features = featuresIn(name, fields.features);
  const about = {
    name,
    source: `Tier ${tier} Beastform`,
    text: paragraphs(
      textOf(fields.description),
      labelled('Examples', textOf(fields.examples).replace(/^\((.*)\)$/, '$1')),
      ...features.map((feature) => `${feature.name}: ${feature.text}`),
    ),
  };
  // Legendary Beast and its kind build on another form, and have no attack of their own.
  if (!fields.attack && !fields.damage && isBuiltInForm(name)) return { ...about, rules: {} };

  const rules = rulesOfBeast({
    tier,
    form: attackOf(name, fields),
    traitBonus: bonusIn(fields.traitBonus, 'trait bonus'),
    evasion: bonusIn(fields.evasion, 'Evasion bonus'),
    advantages: textOf(fields.advantages)
      .toLowerCase()
      .split(/[,;\n] ?/)
      .filter(Boolean),
    features: features.map((feature) => ({ ...rulesOfFields(feature), name: feature.name })),
  });
  return { ...about, rules };
}
