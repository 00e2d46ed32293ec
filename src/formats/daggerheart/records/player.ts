import { HOPE_FEATURE_COST, type Feature } from '@/rules/daggerheart/abilities/feature';
import { builtInNamed } from '@/rules/daggerheart/catalogue';
import { recordFrom, type Given } from '@/rules/daggerheart/catalogue/records';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { listIn } from '../../raw';
import { findOption, nameIn, numberIn, passagesIn, textOf, unreadable } from '../fields';
import { fieldsOf, type Fields } from '../synonyms';
import { featuresIn, mechanicsOf } from './mechanics';

// Classes, heritages and cards.

function hopeFeatureOf(source: string, fields: Fields): Feature | null {
  const { name = fields.hopeName, text, description } = fieldsOf(fields.hopeFeature);
  if (!name) return null;
  return recordFrom('feature', {
    name: nameIn(name),
    text: textOf(text ?? description ?? fields.hopeText),
    source,
    hopeCost: HOPE_FEATURE_COST,
  });
}

const namesIn = (values: unknown) => listIn(values).map(nameIn).filter(Boolean);

export function readClass(name: string, fields: Fields): Given<'class'> {
  const traits = textOf(fields.suggestedTraits).split(/[,\n]/).filter(Boolean);
  const { items } = fields;
  return {
    name,
    text: textOf(fields.description),
    domains: namesIn(fields.domains ?? [fields.firstDomain, fields.secondDomain]),
    evasion: numberIn(fields.evasion, 'Evasion', LIMITS.evasion),
    hp: numberIn(fields.hp, 'HP', LIMITS.classHp),
    hopeFeature: hopeFeatureOf(name, fields),
    features: featuresIn(name, fields.features),
    items: namesIn(Array.isArray(items) ? items : textOf(items).split(' or ')),
    subclasses: namesIn([fields.firstSubclass, fields.secondSubclass]),
    suggested: {
      traits: traits.map((each) => numberIn(each, 'suggested trait', LIMITS.trait)),
      weapons: namesIn([fields.suggestedPrimary, fields.suggestedSecondary]),
      armor: textOf(fields.suggestedArmor),
    },
  };
}

export const readSubclass = (name: string, fields: Fields): Given<'subclass'> => ({
  name,
  text: textOf([fields.description, fields.note]),
  className: nameIn(fields.className),
  spellcast: findOption(fields.spellcast, TRAITS),
  foundation: featuresIn(name, fields.foundation),
  specialization: featuresIn(name, fields.specialization),
  mastery: featuresIn(name, fields.mastery),
});

export const readHeritage = (name: string, fields: Fields): Given<'ancestry'> => ({
  name,
  text: textOf([fields.description ?? fields.text, fields.note]),
  features: featuresIn(name, fields.features),
});

export const TRANSFORMATION_HEADING = /^transformation (?:features?|questions)$/im;

/** SRD 2.0 has each as one text, with its features under a heading. */
export function readTransformation(name: string, fields: Fields): Given<'transformation'> {
  const [about, features] = textOf(fields.text ?? fields.description).split(TRANSFORMATION_HEADING);
  if (features === undefined || fields.features) return readHeritage(name, fields);
  return {
    name,
    text: about?.trim(),
    features: featuresIn(name, features.trim().split(/\n(?=[^.:\n]{1,80}: )/)),
  };
}

export function textAndPassages(fields: Fields): string {
  const passages = passagesIn(fields.features).map(({ name, text }) =>
    name ? `${name}: ${text}` : text,
  );
  return textOf(fields.text ?? fields.description) || passages.join('\n');
}

export const readFeature = (name: string, fields: Fields): Given<'feature'> => ({
  name,
  ...mechanicsOf(textAndPassages(fields), { isBuiltIn: !!builtInNamed('card', name) }),
});

export const readCard = (name: string, fields: Fields): Given<'card'> => ({
  ...readFeature(name, fields),
  kind: /spell|grimoire/i.test(textOf(fields.type)) ? 'spell' : 'feature',
  card: {
    domain: nameIn(textOf(fields.domain).toUpperCase()) || unreadable(fields.domain, 'domain'),
    level: numberIn(fields.level, 'level', LIMITS.level),
    recall: numberIn(fields.recall, 'Recall Cost', LIMITS.slots),
  },
});
