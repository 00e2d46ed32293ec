import { HOMEBREW } from '@/rules/core/content';
import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { plural } from '@/rules/core/numbers';
import { capitalise, dotted, listed } from '@/rules/core/words';
import { builtInNamed } from '@/rules/daggerheart/catalogue';
import { NOUNS, type Kind, type Records } from '@/rules/daggerheart/catalogue/records';
import { damageTypeName, rangeName } from '@/rules/daggerheart/character/traits';
import type { Difference } from '../../pack-rules';

type Figures = Record<string, string | number | null>;

const rewrittenIn = ({ features }: Records['adversary']) =>
  listed(features.filter(({ source }) => source === HOMEBREW).map(({ name }) => name)) || null;

const FIGURES: { [K in Kind]?: (record: Records[K]) => Figures } = {
  adversary: (foe) => ({
    Tier: foe.tier,
    Difficulty: foe.difficulty,
    Thresholds: foe.major && `${foe.major}/${foe.severe ?? 'none'}`,
    HP: foe.hp.limit,
    Stress: foe.stress.limit,
    Attack: formatFormula(foe.attackModifier),
    Range: rangeName(foe.range),
    Damage: `${formatFormula(foe.damage)} ${damageTypeName(foe.damageType)}`,
    Features: foe.features.length,
    'Features with other dice': rewrittenIn(foe),
  }),
  environment: ({ tier, difficulty, features }) => ({
    Tier: tier,
    Difficulty: difficulty,
    Features: features.length,
  }),
  weapon: ({ tier, trait, range, die, bonus, hands, featureName }) => ({
    Tier: tier,
    Trait: trait,
    Range: rangeName(range),
    Damage: formatFormula(formulaOf(1, die, bonus)),
    Hands: hands,
    Feature: featureName || null,
  }),
  armor: ({ tier, major, severe, score, featureName }) => ({
    Tier: tier,
    Thresholds: `${major}/${severe}`,
    Score: score,
    Feature: featureName || null,
  }),
  class: ({ evasion, hp }) => ({ Evasion: evasion, HP: hp }),
  card: ({ card }) => ({ Level: card?.level ?? null, Recall: card?.recall ?? null }),
};

const figuresOf = <K extends Kind>(kind: K, record: Records[K]) => FIGURES[kind]?.(record) ?? {};

const SHOWN = ['Tier', 'Level', 'Difficulty', 'Thresholds', 'Evasion', 'HP', 'Score', 'Damage'];

/** Enough to see that it was read rightly: its kind, and its main figures. */
export function detailOf<K extends Kind>(kind: K, record: Records[K]): string {
  const figures = Object.entries(figuresOf(kind, record)).flatMap(([name, value]) =>
    SHOWN.includes(name) && value !== null ? `${name} ${value}` : [],
  );
  const noun = 'consumable' in record && record.consumable ? 'consumable' : NOUNS[kind][0];
  const features = 'features' in record && plural(record.features.length, 'feature');
  return dotted(capitalise(noun), ...figures, features);
}

/** Where a record parts from the built-in one of its name. */
export function differencesOf<K extends Kind>(kind: K, record: Records[K]): Difference[] {
  const builtIn = builtInNamed(kind, record.name);
  if (!builtIn) return [];
  const ours = figuresOf(kind, builtIn);
  return Object.entries(figuresOf(kind, record))
    .filter(([name, value]) => value !== ours[name])
    .map(([name, value]) => ({
      name,
      ours: `${ours[name] ?? 'none'}`,
      theirs: `${value ?? 'none'}`,
    }));
}
