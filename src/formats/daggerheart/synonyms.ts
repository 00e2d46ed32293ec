import { cached, keysOf } from '@/rules/core/collections';
import { isRaw, type Raw } from '../raw';

// Most tools hold the same fields under other names. Case, spaces and punctuation do not count.

const SYNONYMS = {
  id: '',
  name: 'title adversaryName environmentName',
  tier: '',
  type: 'role featType kind',
  description: 'desc shortDescription richContent',
  text: '',
  features: 'feats feature classFeats classFeatures',
  source: '',

  // Adversaries
  motives: 'motivesAndTactics motivesTactics mt',
  difficulty: 'diff',
  thresholds: 'damageThresholds baseThresholds baseDamageThresholds',
  minor: '',
  major: 'majorHp thresholdMajor majorThreshold baseMajorThreshold',
  severe: 'severeHp thresholdSevere severeThreshold baseSevereThreshold',
  hp: 'hitPoints startingHitPoints',
  stress: '',
  figures: 'hpStress stats',
  modifier: 'atk attackMod attackModifier attackBonus atkBonus bonus value',
  attack: '',
  weapon: 'weaponName standardAttack attackName',
  range: 'weaponRange attackRange',
  damage: 'weaponDamage attackDamage dmgRoll',
  damageType: 'physicalOrMagical',
  experiences: 'experience xp exp',
  perHp: 'quantityPerHitPoint hordeHp',
  resistant: '',
  immune: '',

  // Environments
  impulses: 'impulse',
  adversaries: 'potentialAdversaries',
  tone: 'toneAndFeel',

  // A feature's parts
  cost: '',
  uses: '',
  countdown: '',
  bullets: '',
  textAfter: '',
  questions: 'question flavor',

  // Gear and items
  slot: 'primaryOrSecondary category',
  burden: 'hands',
  trait: '',
  dice: 'die',
  quantity: '',
  score: 'baseScore armorScore',
  featureName: 'featName',
  featureText: 'featText',
  roll: '',
  consumable: '',

  // Beastforms
  traitBonus: 'traitMod',
  attackTrait: '',
  evasion: 'evasionMod evasionBonus startingEvasion',
  advantages: 'advantageOn',
  examples: '',

  // Classes, heritages and cards
  domains: '',
  firstDomain: 'domain1',
  secondDomain: 'domain2',
  firstSubclass: 'subclass1',
  secondSubclass: 'subclass2',
  hopeFeature: '',
  hopeName: 'hopeFeatName hopeFeatureName',
  hopeText: 'hopeFeatText hopeFeatureText',
  items: 'classItems',
  suggestedTraits: '',
  suggestedPrimary: '',
  suggestedSecondary: '',
  suggestedArmor: '',
  className: 'class',
  spellcast: 'spellcastTrait',
  foundation: 'foundations',
  specialization: 'specializations',
  mastery: 'masteries',
  note: 'extras personalities',
  domain: '',
  level: '',
  recall: 'recallCost',
  cards: 'card',
};

export type FieldName = keyof typeof SYNONYMS;

/** A record, with each field that we know under our name for it. One left empty is not there. */
export type Fields = Partial<Record<FieldName, unknown>>;

export const bareKey = (key: string) => key.toLowerCase().replace(/[^a-z\d]/g, '');

const NAMES = new Map(
  keysOf(SYNONYMS).flatMap((name) =>
    `${name} ${SYNONYMS[name]}`
      .trim()
      .split(' ')
      .map((synonym) => [bareKey(synonym), name] as const),
  ),
);

const renamed: (raw: Raw) => Fields = cached((raw: Raw) => {
  const fields: Fields = {};
  for (const [key, value] of Object.entries(raw)) {
    const name = NAMES.get(bareKey(key));
    if (name && value !== null && value !== '') fields[name] ??= value;
  }
  // Some tools keep HP, Stress and thresholds in an object of their own.
  return isRaw(fields.figures) ? { ...renamed(fields.figures), ...fields } : fields;
});

export const fieldsOf = (value: unknown): Fields => (isRaw(value) ? renamed(value) : {});
