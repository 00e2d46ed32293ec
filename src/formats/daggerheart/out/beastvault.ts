import { dump } from 'js-yaml';
import { formatFormula } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { linesOf } from '@/rules/daggerheart/abilities/wording/abilities';
import { rangeName } from '@/rules/daggerheart/character/traits';
import { boosted, type AdversaryValues, type FoeFeature } from '@/rules/daggerheart/foes/adversary';
import type { EnvironmentValues } from '@/rules/daggerheart/foes/environment';
import { rulesOfFoeFeature } from '@/rules/daggerheart/foes/foe-features';

// An adversary or an environment as a note for Obsidian's BeastVault.

const DAMAGE_WORDS = { physical: 'phy', magic: 'mag', both: 'phy/mag' };

/** Our description holds these on lines of their own. */
const LABELLED = /^(Motives|Tone|Impulses|Adversaries): (.*)$/gm;

function proseOf(text: string) {
  const parts = [...text.matchAll(LABELLED)].map(
    ([, label = '', words]) => [label.toLowerCase(), words] as const,
  );
  return { desc: text.replace(LABELLED, '').trim() || undefined, ...Object.fromEntries(parts) };
}

/** One with no text of its own is worded from its data. */
function featureOf(feature: FoeFeature, owner: string) {
  const worded = () => linesOf(rulesOfFoeFeature(feature, owner), 'gm').map(({ text }) => text);
  return {
    name: feature.name,
    type: capitalise(feature.kind),
    desc: feature.text || worded().join(' '),
  };
}

/** A figure that was typed into its own field is a feature there. */
function figureFeatures({ minion, horde, relentless, features }: AdversaryValues) {
  const figures = { Minion: minion, Horde: horde && formatFormula(horde), Relentless: relentless };
  return Object.entries(figures)
    .filter(
      ([name, figure]) => figure !== null && !features.some((each) => each.name.startsWith(name)),
    )
    .map(([name, figure]) => ({ name: `${name} (${figure})`, type: 'Passive', desc: '' }));
}

const figuresOf = (foe: AdversaryValues) => ({
  thresholds: foe.major === null ? undefined : `${foe.major}/${foe.severe ?? 'None'}`,
  hp: foe.hp.limit,
  stress: foe.stress.limit,
  attack:
    foe.attackModifier.dice.length > 0
      ? formatFormula(foe.attackModifier)
      : foe.attackModifier.flat,
  weapon: foe.attackName,
  range: rangeName(foe.range),
  damage: `${formatFormula(boosted(foe, foe.damage)).replaceAll('−', '-')} ${DAMAGE_WORDS[foe.damageType]}`,
  xp: foe.experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`).join(', ') || undefined,
});

export function beastVaultNote(foe: AdversaryValues | EnvironmentValues): string {
  const { name, tier, type, difficulty, text, features } = foe;
  const block = {
    ...{ name, tier, type: capitalise(type), difficulty: difficulty ?? undefined },
    ...proseOf(text),
    ...('hp' in foe && figuresOf(foe)),
    features: [
      ...('hp' in foe ? figureFeatures(foe) : []),
      ...features.map((each) => featureOf(each, name)),
    ],
  };
  return `# ${name}\n\n\`\`\`daggerheart\n${dump(block, { lineWidth: -1, skipInvalid: true })}\`\`\`\n`;
}
