import { orRefuse } from '@/rules/core/action/refusal';
import { parseNotation } from '@/rules/core/dice/notation';
import { boxes } from '@/rules/core/sheet/sheet';
import { searchKey } from '@/rules/core/words';
import { statBlockOf } from '../content/bestiary';
import type { Setting, StatBlock } from '../content/bestiary/stat-block';
import { adversaries, type AdversaryValues } from './adversary';
import { environments, type EnvironmentValues } from './environment';

// A built-in adversary or environment, as the values of a sheet. Its features carry their names, and no rules.

const featuresOfBlock = ({ name: source, features }: StatBlock | Setting) =>
  features.map(({ name, kind, startingTokens = 0 }) => ({
    id: searchKey(name),
    name,
    kind,
    source,
    tokens: { value: startingTokens, limit: null },
  }));

const formula = (notation: string) => orRefuse(parseNotation(notation));

export function adversaryFrom(block: StatBlock): AdversaryValues {
  const { name, tier, type, about, difficulty, thresholds, hp, stress, experiences = {} } = block;
  const [attackName, modifier, range, damage, damageType] = block.attack;
  const figureOf = <Key extends 'minion' | 'horde' | 'relentless'>(key: Key) =>
    block.features.find(({ figures }) => figures?.[key])?.figures?.[key];
  const thinned = figureOf('horde');

  return adversaries.values({
    ...{ name, tier, type, difficulty, attackName, range, damageType },
    text: about,
    major: thresholds[0],
    severe: thresholds[1],
    hp: boxes(hp),
    stress: boxes(stress),
    attackModifier: formula(modifier),
    damage: formula(damage),
    minion: figureOf('minion'),
    horde: thinned ? formula(thinned) : null,
    relentless: figureOf('relentless'),
    experiences: Object.entries(experiences).map(([each, bonus]) => ({
      id: searchKey(each),
      name: each,
      bonus,
    })),
    features: featuresOfBlock(block),
  });
}

export function environmentFrom(setting: Setting): EnvironmentValues {
  const { name, tier, type, difficulty, about } = setting;
  const suited =
    setting.adversaries.length > 0 ? `\nAdversaries: ${setting.adversaries.join(', ')}` : '';
  return environments.values({
    name,
    tier,
    type,
    difficulty,
    text: about + suited,
    features: featuresOfBlock(setting),
  });
}

export function builtInAdversary(name: string): AdversaryValues | undefined {
  const block = statBlockOf(name);
  return block && adversaryFrom(block);
}
