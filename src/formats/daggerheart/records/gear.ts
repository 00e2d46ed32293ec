import { refuse } from '@/rules/core/action/refusal';
import { builtInNamed } from '@/rules/daggerheart/catalogue';
import type { Given } from '@/rules/daggerheart/catalogue/records';
import { RANGES, ROLLED_TRAITS } from '@/rules/daggerheart/character/traits';
import { builtInGear } from '@/rules/daggerheart/content/built-in';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import {
  damageIn,
  findOption,
  isNone,
  numberIn,
  optionIn,
  paragraphs,
  passagesIn,
  textOf,
  thresholdsIn,
  tierIn,
  unreadable,
  type Note,
} from '../fields';
import type { Fields } from '../synonyms';
import { mechanicsOf } from './mechanics';
import { textAndPassages } from './player';

// Weapons, armor and items.

/** A feature with a known name computes. Text with no name is a leftover in seansbox's older set. */
function gearIn(name: string, fields: Fields, isWeapon: boolean, note: Note) {
  const tier = tierIn(fields.tier, note);
  const loose = isNone(fields.featureName)
    ? []
    : { name: fields.featureName, text: fields.featureText };
  const [first, ...others] = passagesIn(fields.features ?? loose);
  if (!first) return { name, tier };
  const featureName = first.name || name;
  const isBuiltIn = builtInGear({ name, featureName, tier }) !== undefined;
  for (const other of others) note(`Gear has one feature here, so ${other.name} is kept as text.`);
  return {
    name,
    tier,
    featureName,
    ...mechanicsOf(first.text, { isBuiltIn, isWeapon }),
    text: paragraphs(first.text, ...others.map((other) => `${other.name}: ${other.text}`)),
  };
}

const SLOTS = ['primary', 'secondary'] as const;

export function readWeapon(
  name: string,
  fields: Fields,
  note: Note,
  heading: string,
): Given<'weapon'> {
  const { formula, type } = damageIn(fields.damage, fields.damageType, note);
  const [die = unreadable(fields.damage, 'damage'), ...more] = formula.dice;
  if (more.length > 0) refuse('its damage has two kinds of dice, and a weapon has one');
  if (die.count !== 1)
    note(`It rolls as many dice as the wielder’s Proficiency, not ${die.count}.`);
  const said = [fields.slot, fields.type, /primary|secondary/i.exec(heading)?.[0]];
  const slot = said.map((each) => findOption(each, SLOTS)).find(Boolean);
  if (!slot) note('It does not say which slot it takes, so it is primary.');
  const burden = optionIn(fields.burden, 'burden', ['one', '1', 'two', '2']);
  return {
    ...gearIn(name, fields, true, note),
    slot,
    hands: burden === 'one' || burden === '1' ? 1 : 2,
    trait: optionIn(fields.trait, 'trait', ROLLED_TRAITS),
    range: optionIn(fields.range, 'range', RANGES),
    die: die.sides,
    bonus: formula.flat,
    type,
  };
}

export function readArmor(name: string, fields: Fields, note: Note): Given<'armor'> {
  const [major, severe] = thresholdsIn(fields);
  return {
    ...gearIn(name, fields, false, note),
    major: numberIn(major, 'Major threshold', LIMITS.armorMajor),
    severe: numberIn(severe, 'Severe threshold', LIMITS.armorSevere),
    score: numberIn(fields.score, 'Armor Score', LIMITS.slots),
  };
}

/** Loot and consumables have the same fields. Whatever says which it is comes before a guess from its words. */
function isConsumable(name: string, fields: Fields, heading: string): boolean {
  if (fields.consumable !== undefined)
    return !/^(?:false|no|0)$/i.test(JSON.stringify(fields.consumable).replaceAll('"', ''));
  const said = /consumable|loot|item/i.exec(textOf([fields.type, fields.id]))?.[0];
  if (said) return said.toLowerCase() === 'consumable';
  const known = builtInNamed('item', name);
  if (known) return known.consumable;
  const words = `${heading} ${name} ${textAndPassages(fields)}`;
  return /consum|potion|elixir|poison|\b(?:drink|eat|swallow)\b/i.test(words);
}

export const readItem = (
  name: string,
  fields: Fields,
  _note: Note,
  heading: string,
): Given<'item'> => ({
  name,
  consumable: isConsumable(name, fields, heading),
  text:
    textOf(fields.description ?? fields.text) ||
    paragraphs(...passagesIn(fields.features).map(({ text }) => text)),
});
