import * as v from 'valibot';
import { keysOf, sameData } from '@/rules/core/collections';
import { hashOf } from '@/rules/core/hash';
import type { Ability, Duration, Rules, Step } from './ability';
import { mechanicsSchema, type Feature, type Mechanics } from './feature';
import { costsIn } from './feature-text';
import { RELEASED_PRINTS } from './released-prints';
import { costOfFields, limitOfFields, rulesOfFields } from './short-form';
import { grant } from './write';

// A feature's rules: its own, or the built-in ones of its name, with whatever its player set by hand on top.

type Stored = Mechanics & Pick<Feature, 'name' | 'kind'>;

const PARTS = {
  price: (each: Mechanics) => [each.hopeCost, each.stressCost, each.armorCost, each.tokenCost],
  limit: (each: Mechanics) => [each.renews, each.uses.limit],
  duration: (each: Mechanics) => [each.duration],
  roll: (each: Mechanics) => [each.roll, each.damage],
  perks: (each: Mechanics) => each.perks,
};
export type HandSetPart = keyof typeof PARTS;

/** The short fields that are neither blank, nor a copy of the built-in figures, nor what an import read from its text. */
export function handSetParts(feature: Mechanics & { name: string }): HandSetPart[] {
  const filled = keysOf(PARTS).filter((part) => PARTS[part](feature).some(Boolean));
  if (filled.length === 0) return [];
  const imported = v.parse(mechanicsSchema, costsIn(feature.text));
  return filled.filter((part) => {
    const figures = PARTS[part](feature);
    const isCopied = RELEASED_PRINTS.has(
      hashOf(JSON.stringify([feature.name, figures])).toString(36),
    );
    return !isCopied && !sameData(figures, PARTS[part](imported));
  });
}

function lasting(steps: readonly Step[], name: string, duration: Duration): Step[] {
  if (!steps.some(({ does }) => does === 'grant')) return [...steps, grant(name, duration)];
  return steps.map((step) =>
    step.does === 'grant' ? { ...step, grant: { ...step.grant, duration } } : step,
  );
}

function withHandSet(builtIn: Rules, feature: Stored): Rules {
  const parts = handSetParts(feature);
  if (parts.length === 0) return builtIn;
  const has = (part: HandSetPart) => parts.includes(part);
  const [first, ...others] = builtIn.abilities ?? [];
  const own = rulesOfFields({
    ...feature,
    text: '',
    kind: 'feature',
    perks: has('perks') ? feature.perks : [],
  });
  const passives = [...(builtIn.passives ?? []), ...(has('perks') ? (own.passives ?? []) : [])];
  if (!first || has('roll'))
    return { ...builtIn, passives, abilities: [...(own.abilities ?? []), ...others] };

  const changed: Ability = {
    ...first,
    ...(has('price') && { cost: costOfFields(feature), successCost: undefined }),
    ...(has('limit') && { limit: limitOfFields(feature) }),
    ...(has('duration') &&
      feature.duration && { steps: lasting(first.steps ?? [], feature.name, feature.duration) }),
  };
  const added = has('perks') ? (own.abilities ?? []).filter(({ when }) => when !== 'use') : [];
  return { ...builtIn, passives, abilities: [changed, ...others, ...added] };
}

export const rulesFrom = (feature: Stored, builtIn: Rules | undefined): Rules =>
  feature.rules ?? (builtIn ? withHandSet(builtIn, feature) : rulesOfFields(feature));
