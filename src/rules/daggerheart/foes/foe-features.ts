import { stemOf } from '@/rules/core/words';
import type { Rules } from '../abilities/ability';
import { costIn } from '../abilities/feature-text';
import { stateOf, type InPlay } from '../abilities/played';
import { keepingBuiltIns, underEitherName } from '../abilities/renaming';
import { builtInFoeFeature } from '../content/bestiary';
import type { AdversaryValues, FoeFeature } from './adversary';
import { rulesInText } from './foe-text';

// An adversary's or an environment's features, joined to their rules.

/** One that was stored with no source is known by its owner's name. */
export const builtInRulesOf = (feature: FoeFeature, owner: string) =>
  underEitherName(feature, ({ name, source }) => builtInFoeFeature(source || stemOf(owner), name));

type Owner = Pick<AdversaryValues, 'name' | 'features'>;

/** The features after an edit, with their built-in rules, whether they or their owner have been renamed. */
export function keepingFoeRules(before: Owner, after: Owner): FoeFeature[] {
  const kept = keepingBuiltIns(before.features, after.features, (feature) =>
    builtInRulesOf(feature, before.name),
  );
  return kept.map((feature) =>
    !builtInRulesOf(feature, after.name) && builtInRulesOf(feature, before.name)
      ? { ...feature, source: stemOf(before.name) }
      : feature,
  );
}

/** A cost that is not the one in its text was set by hand, and wins over the built-in one. */
function withHandSetCost(rules: Rules, { text, fearCost, stressCost }: FoeFeature): Rules {
  const [first, ...others] = rules.abilities ?? [];
  const isWritten = fearCost === costIn(text, 'Fear') && stressCost === costIn(text, 'Stress');
  if (!first || isWritten || fearCost + stressCost === 0) return rules;
  return {
    ...rules,
    abilities: [
      { ...first, cost: { fear: fearCost, stress: stressCost }, successCost: undefined },
      ...others,
    ],
  };
}

export function rulesOfFoeFeature(feature: FoeFeature, owner: string): Rules {
  const builtIn = builtInRulesOf(feature, owner);
  return feature.rules ?? (builtIn ? withHandSetCost(builtIn, feature) : rulesInText(feature));
}

export const playedFoeFeature = (feature: FoeFeature, owner: string): InPlay => ({
  ...rulesOfFoeFeature(feature, owner),
  ...stateOf(feature),
  from: 'feature',
  name: feature.name,
  text: feature.text,
  source: feature.source,
});

export const foeFeaturesOf = ({ name, features, activeSpells }: AdversaryValues): InPlay[] =>
  features
    .map((feature) => playedFoeFeature(feature, name))
    .filter(({ needs }) => !needs || activeSpells.some((granted) => granted.name === needs));
