import { parseNotation, type Formula } from '@/rules/core/dice/notation';
import { parseWholeNumber } from '@/rules/core/numbers';
import { boxes } from '@/rules/core/sheet/sheet';
import type { Given } from '@/rules/daggerheart/catalogue/records';
import { RANGES } from '@/rules/daggerheart/character/traits';
import { ADVERSARY_TYPES, foeFeature, type FoeFeature } from '@/rules/daggerheart/foes/adversary';
import { ENVIRONMENT_TYPES } from '@/rules/daggerheart/foes/environment';
import {
  damageOfText,
  formulaIn,
  numberIn,
  optionIn,
  passagesIn,
  textOf,
  thresholdsIn,
  type Raw,
} from './fields';

// Adversaries and environments.

/** Its kind is in its name: "Hail of Boulders - Action", "Siege - Reaction: Countdown (6)". */
function featuresIn(raw: Raw): FoeFeature[] {
  return passagesIn(raw, 'feats', 'feature', 'features').map(({ name, text }, at) => {
    const [, title = name, kind = 'passive', extra] =
      /^(.*?) [-—] (passive|action|reaction)(?:: (.*))?$/i.exec(name) ?? [];
    const known = optionIn(kind, 'kind', ['passive', 'action', 'reaction']);
    return { ...foeFeature(title, known, extra ? `${extra}. ${text}` : text), id: `feature-${at}` };
  });
}

/** DH-31: the X of "Minion (X)". */
function figureOf(features: readonly FoeFeature[], name: string): Formula | null {
  const written = features
    .map((feature) => new RegExp(`^${name} \\((.+)\\)$`, 'i').exec(feature.name)?.[1])
    .find(Boolean);
  const figure = parseNotation(written ?? '');
  return figure.ok ? figure.value : null;
}

const experiencesIn = (value: unknown) =>
  textOf(value)
    .split(',')
    .flatMap((part, at) => {
      const [, name, bonus] = /^(.{1,120}?) ?\+(\d{1,2})$/.exec(part.trim()) ?? [];
      return name ? [{ id: `experience-${at}`, name, bonus: Number(bonus) }] : [];
    });

const labelled = (label: string, value: unknown) => textOf(value) && `${label}: ${textOf(value)}`;

/** An X that changes in play, as a hydra's does, is left for the GM to keep to. */
const UNCOUNTED_SPOTLIGHTS = 9;

export function readAdversary(name: string, raw: Raw): Given<'adversary'> {
  const features = featuresIn(raw);
  const [major, severe] = thresholdsIn(raw.thresholds);
  const { formula, type } = damageOfText(raw.damage);
  const isRelentless = features.some((feature) => /^relentless/i.test(feature.name));
  return {
    name,
    tier: numberIn(raw.tier, 'tier', 1, 4),
    type: optionIn(raw.type, 'type', ADVERSARY_TYPES),
    text: textOf([
      raw.description,
      labelled('Motives', raw.motives_and_tactics),
      labelled('Numbers', /\((.+)\)/.exec(textOf(raw.type))?.[1]),
    ]),
    difficulty: numberIn(raw.difficulty, 'Difficulty', 1, 99),
    major,
    severe,
    hp: boxes(numberIn(raw.hp, 'HP', 1, 99)),
    stress: boxes(/^none$/i.test(textOf(raw.stress)) ? 0 : numberIn(raw.stress, 'Stress', 0, 99)),
    attackName: textOf(raw.attack) || undefined,
    attackModifier: formulaIn(textOf(raw.atk), 'attack modifier'),
    range: optionIn(raw.range, 'range', RANGES),
    damage: formula,
    damageType: type,
    minion: figureOf(features, 'minion')?.flat,
    horde: figureOf(features, 'horde'),
    relentless: isRelentless
      ? (figureOf(features, 'relentless')?.flat ?? UNCOUNTED_SPOTLIGHTS)
      : null,
    experiences: experiencesIn(raw.experience),
    features,
  };
}

export function readEnvironment(name: string, raw: Raw): Given<'environment'> {
  const difficulty = parseWholeNumber(textOf(raw.difficulty), { min: 1, max: 99 });
  return {
    name,
    tier: numberIn(raw.tier, 'tier', 1, 4),
    type: optionIn(raw.type, 'type', ENVIRONMENT_TYPES),
    difficulty: difficulty.ok ? difficulty.value : null,
    text: textOf([
      raw.description,
      labelled('Impulses', raw.impulses),
      labelled('Adversaries', raw.potential_adversaries),
      labelled('Difficulty', difficulty.ok ? '' : raw.difficulty),
    ]),
    features: featuresIn(raw),
  };
}
