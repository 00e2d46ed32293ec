import { searchKey } from '@/rules/core/words';
import { HOPE_FEATURE_COST, type Feature } from '@/rules/daggerheart/abilities/feature';
import { costsIn } from '@/rules/daggerheart/abilities/feature-text';
import { recordFrom, type Given } from '@/rules/daggerheart/catalogue/records';
import { MAX_LEVEL, MAX_SLOTS } from '@/rules/daggerheart/character/character';
import { RANGES, ROLLED_TRAITS, TRAITS } from '@/rules/daggerheart/character/traits';
import {
  damageOfText,
  damageTypeIn,
  formulaIn,
  isRaw,
  nameIn,
  numberIn,
  optionIn,
  passagesIn,
  textOf,
  thresholdsIn,
  unreadable,
  type Raw,
} from './fields';

// Classes, heritages, cards and gear, in either public format.

function featuresIn(source: string, raw: Raw, ...keys: string[]): Feature[] {
  return passagesIn(raw, ...keys).map(({ name, text }) =>
    recordFrom('feature', { name: name || source, source, text, ...costsIn(text) }),
  );
}

const FEATURE_KEYS = ['feats', 'feature', 'features'];

function hopeFeatureOf(source: string, raw: Raw): Feature | null {
  const given = isRaw(raw.hopeFeature) ? raw.hopeFeature : {};
  const name = textOf(given.name ?? raw.hope_feat_name ?? raw.hope_feature_name);
  const text = textOf(given.description ?? raw.hope_feat_text ?? raw.hope_feature_text);
  return name === ''
    ? null
    : recordFrom('feature', { name, text, source, hopeCost: HOPE_FEATURE_COST });
}

const namesIn = (values: unknown) =>
  Array.isArray(values) ? values.map(nameIn).filter(Boolean) : [];

export function readClass(name: string, raw: Raw): Given<'class'> {
  const traits = textOf(raw.suggested_traits).split(',').filter(Boolean);
  return {
    name,
    text: textOf(raw.description),
    domains: namesIn(raw.domains ?? [raw.domain_1, raw.domain_2]),
    evasion: numberIn(raw.evasion ?? raw.startingEvasion, 'Evasion', 0, 40),
    hp: numberIn(raw.hp ?? raw.startingHitPoints, 'HP', 1, MAX_SLOTS),
    hopeFeature: hopeFeatureOf(name, raw),
    features: featuresIn(name, raw, 'class_feats', 'classFeatures', ...FEATURE_KEYS),
    items: namesIn(raw.classItems ?? textOf(raw.items).split(' or ')),
    subclasses: namesIn([raw.subclass_1, raw.subclass_2]),
    suggested: {
      traits: traits.map((each) => numberIn(each, 'suggested traits', -9, 9)),
      weapons: namesIn([raw.suggested_primary, raw.suggested_secondary]),
      armor: textOf(raw.suggested_armor),
    },
  };
}

export function readSubclass(name: string, raw: Raw): Given<'subclass'> {
  const spellcast = searchKey(textOf(raw.spellcast_trait ?? raw.spellcastTrait));
  return {
    name,
    text: textOf([raw.description, raw.extras]),
    className: nameIn(raw.class),
    spellcast: TRAITS.find((trait) => trait === spellcast),
    foundation: featuresIn(name, raw, 'foundations', 'foundation'),
    specialization: featuresIn(name, raw, 'specializations', 'specialization'),
    mastery: featuresIn(name, raw, 'masteries', 'mastery'),
  };
}

export const readHeritage = (name: string, raw: Raw): Given<'ancestry'> => ({
  name,
  text: textOf([raw.description, raw.note]),
  features: featuresIn(name, raw, ...FEATURE_KEYS),
});

export function readCard(name: string, raw: Raw): Given<'card'> {
  const passages = passagesIn(raw, ...FEATURE_KEYS).map((each) =>
    each.name ? `${each.name}: ${each.text}` : each.text,
  );
  const text = textOf(raw.text) || passages.join('\n');
  return {
    name,
    text,
    ...costsIn(text),
    kind: /spell|grimoire/i.test(textOf(raw.type)) ? 'spell' : 'feature',
    card: {
      domain: nameIn(raw.domain) || unreadable(raw.domain, 'domain'),
      level: numberIn(raw.level, 'level', 1, MAX_LEVEL),
      recall: numberIn(raw.recall ?? raw.recallCost, 'Recall Cost', 0, MAX_SLOTS),
    },
  };
}

/** A feature with a known name computes. Text with no name is a leftover, and is no feature. */
function gearIn(name: string, raw: Raw) {
  const tier = numberIn(raw.tier, 'tier', 1, 4);
  const [first = { name: textOf(raw.feat_name), text: textOf(raw.feat_text) }] = passagesIn(
    raw,
    ...FEATURE_KEYS,
  );
  const special = first.name !== '' && {
    featureName: first.name,
    text: first.text,
  };
  return { name, tier, ...special };
}

function weaponDamageIn({ damage }: Raw) {
  if (!isRaw(damage)) return damageOfText(damage);
  const bonus = numberIn(damage.modifier ?? 0, 'damage', -99, 99);
  return {
    formula: { ...formulaIn(textOf(damage.dice), 'damage'), flat: bonus },
    type: damageTypeIn(textOf(damage.type)),
  };
}

export function readWeapon(name: string, raw: Raw): Given<'weapon'> {
  const { formula, type } = weaponDamageIn(raw);
  return {
    ...gearIn(name, raw),
    slot: optionIn(raw.primary_or_secondary ?? raw.type, 'slot', ['primary', 'secondary']),
    hands: optionIn(raw.burden, 'burden', ['one', 'two']) === 'one' ? 1 : 2,
    trait: optionIn(raw.trait, 'trait', ROLLED_TRAITS),
    range: optionIn(raw.range, 'range', RANGES),
    die: formula.dice[0]?.sides ?? unreadable(raw.damage, 'damage'),
    bonus: formula.flat,
    type,
  };
}

export function readArmor(name: string, raw: Raw): Given<'armor'> {
  const [major, severe] =
    raw.base_thresholds === undefined
      ? [raw.baseMajorThreshold, raw.baseSevereThreshold]
      : thresholdsIn(raw.base_thresholds);
  return {
    ...gearIn(name, raw),
    major: numberIn(major, 'Major threshold', 0, 999),
    severe: numberIn(severe, 'Severe threshold', 0, 999),
    score: numberIn(raw.base_score ?? raw.baseScore, 'Armor Score', 0, MAX_SLOTS),
  };
}

export const itemTextIn = (raw: Raw) =>
  textOf(raw.description) || textOf(passagesIn(raw, ...FEATURE_KEYS).map(({ text }) => text));
