import { memberOf } from '@/rules/core/collections';
import { HOMEBREW } from '@/rules/core/content';
import { parseNotation, type Formula } from '@/rules/core/dice/notation';
import { excerpt } from '@/rules/core/numbers';
import { boxes } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import { describeRules } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Given } from '@/rules/daggerheart/catalogue/records';
import { DAMAGE_KINDS, RANGES } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import {
  ADVERSARY_TYPES,
  checkThresholds,
  foeFeature,
  type FoeFeature,
} from '@/rules/daggerheart/foes/adversary';
import { ENVIRONMENT_TYPES } from '@/rules/daggerheart/foes/environment';
import { builtInRulesOf } from '@/rules/daggerheart/foes/foe-features';
import { entriesIn, isRaw, listIn } from '../../raw';
import {
  damageIn,
  findOption,
  formulaIn,
  isNone,
  labelled,
  nameIn,
  numberIn,
  paragraphs,
  passagesIn,
  textOf,
  thresholdsIn,
  tierIn,
  type Note,
  type Passage,
} from '../fields';
import { fieldsOf, type Fields } from '../synonyms';

// Adversaries and environments.

const KINDS = ['passive', 'action', 'reaction'] as const;

/** "Hail of Boulders - Action", "Leap- Action", "Snap (Reaction)", "Siege - Reaction: Countdown (6)" */
const KIND_IN_NAME = /^(.+?) ?[-—(:] ?(passive|action|reaction|evolution)\)?(?: ?[:.] ?(.*))?$/i;

function featureOf({ name, text, given }: Passage, at: number, note: Note): FoeFeature {
  const { type, countdown, uses } = fieldsOf(given);
  const [, title = name, named, extra] = KIND_IN_NAME.exec(name) ?? [];
  const written = textOf(named ?? type);
  // "Fear Action"
  const kind = findOption(written.replace(/^fear /i, ''), KINDS);
  const fault = written ? `is of an unknown kind, “${excerpt(written)}”` : 'has no kind';
  if (!kind) note(`${title || 'A feature'} ${fault}, so it is a passive.`);
  const lead =
    extra || (countdown && !/countdown \(/i.test(text) && `Countdown (${textOf(countdown)})`);
  const limit = textOf(uses) === '1' ? 'Once per scene.' : labelled('Uses per scene', uses);
  const whole = paragraphs(
    lead ? `${textOf(lead)}. ${text}` : text,
    /per scene/i.test(text) ? '' : limit,
  );
  return {
    ...foeFeature(title || `Feature ${at + 1}`, kind ?? 'passive', whole),
    id: `feature-${at}`,
  };
}

const diceIn = (text: string): string[] =>
  text.match(/\d+d\d+(?:\+\d+)?(?= (?:direct )?(?:physical|magic))/g) ?? [];

/** A built-in feature plays by its built-in rules. One whose dice have been changed must play by its text. */
function featuresOf(owner: string, { features }: Fields, note: Note): FoeFeature[] {
  return passagesIn(features).map((passage, at) => {
    const feature = featureOf(passage, at, note);
    const builtIn = builtInRulesOf(feature, owner);
    const ours = builtIn ? diceIn(describeRules(builtIn).join(' ')) : [];
    const theirs = diceIn(feature.text);
    const isChanged =
      ours.length > 0 && theirs.length > 0 && !theirs.some((dice) => ours.includes(dice));
    return isChanged ? { ...feature, source: HOMEBREW } : feature;
  });
}

/** DH-31: the X of "Minion (X)". */
function figureOf(features: readonly FoeFeature[], name: string): Formula | null {
  const written = features
    .map((feature) => new RegExp(`^${name} ?\\((.+)\\)$`, 'i').exec(feature.name)?.[1])
    .find(Boolean);
  const figure = parseNotation(written ?? '');
  return figure.ok ? figure.value : null;
}

const USUAL_EXPERIENCE = 2;

/** Whatever stands between them, each ends at its bonus: "Digging +2; Hiding (+1)". */
function experiencesIn(value: unknown, note: Note) {
  const isByName = isRaw(value) && !fieldsOf(value).name && !('en-US' in value);
  const all = isByName
    ? entriesIn(value).map(([name, bonus]) => ({ name, bonus }))
    : [value].flat();
  const written = all.map((each) => {
    const { name, modifier } = fieldsOf(each);
    return name ? `${textOf(name)} +${textOf(modifier).replace('+', '')}` : textOf(each);
  });
  const text = isNone(value) ? '' : written.join('\n');
  const parts = text.split(/(?<=\+ ?\d+\)?)(?![\d)])|\n/).flatMap((part) => {
    const [, name = '', bonus] =
      /^[\s,;|/•.]*(?:and )?(.*?)[\s:(]*(?:\+ ?(\d*)\)?)?$/.exec(part) ?? [];
    if (name && !bonus) note(`${name} has no bonus, so it is +${USUAL_EXPERIENCE}.`);
    return name ? { name, bonus: bonus ? Number(bonus) : USUAL_EXPERIENCE } : [];
  });
  return parts.map((part, at) => ({ ...part, id: `experience-${at}` }));
}

function tierAndType<const T extends string>(
  { tier, type }: Fields,
  types: readonly T[],
  usual: NoInfer<T>,
  note: Note,
) {
  const known = findOption(type, types);
  const written = type ? `Its type, “${excerpt(textOf(type))}”, is not known` : 'It has no type';
  if (!known) note(`${written}, so it is ${capitalise(usual)}.`);
  return {
    tier: tierIn(tier, note),
    type: known ?? usual,
  };
}

function thresholdsOf(fields: Fields) {
  const written = thresholdsIn(fields);
  // daggerheart-data and Foundry write 0 for none.
  const [low = null, high = null] = written.map((each) =>
    isNone(each) || textOf(each) === '0' ? null : numberIn(each, 'threshold', LIMITS.threshold),
  );
  checkThresholds(low, high);
  return { major: low, severe: high };
}

/** Its parts may stand in the record itself, or in an object of their own. */
function attackOf(fields: Fields, note: Note) {
  const { attack, weapon } = fields;
  // BeastVault's `attack` is the modifier, and seansbox's is the name.
  const isModifier = !isRaw(attack) && parseNotation(textOf(attack)).ok;
  const named = weapon ?? (isModifier ? undefined : attack);
  const parts = { ...fields, name: named, ...fieldsOf(named) };
  const modifier = parts.modifier ?? (isModifier ? attack : undefined);

  if (modifier === undefined) note('It has no attack modifier, so that is +0.');
  const range = findOption(parts.range, RANGES);
  if (parts.range === undefined) note('Its attack has no range, so it is Melee.');
  else if (!range)
    note(`Its range, “${excerpt(textOf(parts.range))}”, is not known, so it is Melee.`);
  if (isNone(parts.damage) && !isRaw(parts.damage)) note('Its attack has no damage, so that is 0.');
  const { formula, type, isDirect } = damageIn(parts.damage ?? 0, parts.damageType, note);
  if (isDirect) note('Its standard attack deals direct damage: do not let armor reduce it.');
  return {
    attackName: nameIn(parts.name) || undefined,
    attackModifier: formulaIn(textOf(modifier ?? 0), 'attack modifier'),
    range: range ?? 'melee',
    damage: formula,
    damageType: type,
  };
}

const kindsIn = (value: unknown) =>
  listIn(value).flatMap((kind) => memberOf(DAMAGE_KINDS, kind) ?? []);

/** An X that changes in play, as a hydra's does, is left for the GM to keep to. */
const UNCOUNTED_SPOTLIGHTS = LIMITS.relentless.max;

export function readAdversary(name: string, fields: Fields, note: Note): Given<'adversary'> {
  const features = featuresOf(name, fields, note);
  const isRelentless = features.some((feature) => /^relentless/i.test(feature.name));
  const numbers = /\((.+)\)/.exec(textOf(fields.type))?.[1];
  if (fields.stress === undefined) note('It has no Stress.');
  return {
    name,
    difficulty: numberIn(fields.difficulty, 'Difficulty', LIMITS.difficulty),
    hp: boxes(numberIn(fields.hp, 'HP', LIMITS.foeHp)),
    stress: boxes(isNone(fields.stress) ? 0 : numberIn(fields.stress, 'Stress', LIMITS.foeStress)),
    ...tierAndType(fields, ADVERSARY_TYPES, 'standard', note),
    ...thresholdsOf(fields),
    ...attackOf(fields, note),
    text: paragraphs(
      textOf(fields.description ?? fields.text),
      labelled('Motives', fields.motives),
      labelled('Numbers', numbers ?? (fields.perHp && `${textOf(fields.perHp)}/HP`)),
    ),
    minion: figureOf(features, 'minion')?.flat,
    horde: figureOf(features, 'horde'),
    relentless: isRelentless
      ? (figureOf(features, 'relentless')?.flat ?? UNCOUNTED_SPOTLIGHTS)
      : null,
    resistant: kindsIn(fields.resistant),
    immune: kindsIn(fields.immune),
    experiences: experiencesIn(fields.experiences, note),
    features,
  };
}

export function readEnvironment(name: string, fields: Fields, note: Note): Given<'environment'> {
  // Words, such as "Special", mean that a feature says how to work it out.
  const isFigure = /^\d+$/.test(textOf(fields.difficulty));
  return {
    name,
    ...tierAndType(fields, ENVIRONMENT_TYPES, 'exploration', note),
    difficulty: isFigure ? numberIn(fields.difficulty, 'Difficulty', LIMITS.difficulty) : null,
    text: paragraphs(
      textOf(fields.description ?? fields.text),
      labelled('Tone', fields.tone),
      labelled('Impulses', fields.impulses),
      labelled('Adversaries', fields.adversaries),
      labelled('Difficulty', isFigure ? '' : fields.difficulty),
    ),
    features: featuresOf(name, fields, note),
  };
}
