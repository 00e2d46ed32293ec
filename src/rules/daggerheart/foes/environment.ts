import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { foeSaving, requireNames } from '@/rules/core/action/saving';
import { cached } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { integer, maybe, oneOf, text, track } from '@/rules/core/sheet/schema';
import { checkRules } from '../abilities/check-rules';
import { adversaries, foeFeatureList, foes, unused, type Adversary } from './adversary';
import { keepingFoeRules } from './foe-features';

export const ENVIRONMENT_TYPES = ['exploration', 'social', 'traversal', 'event'] as const;

/** Like adversaries, they live in the GM's private log. */
export const environments = defineSheet('environment', {
  name: text(),
  tier: integer(1),
  type: oneOf(ENVIRONMENT_TYPES, 'exploration'),
  /** Null if a feature says how to work it out. */
  difficulty: maybe(v.number()),
  text: text(),
  features: foeFeatureList,
  brought: track('', 'quietly'),
});

export type EnvironmentValues = ValuesOf<typeof environments>;
export type Environment = EnvironmentValues & Placed;

export const environmentSaving = foeSaving(environments, {
  noun: 'environment',
  blank: environments.values({ difficulty: 11 }),
  check: (typed, before) => {
    requireNames({ feature: typed.features });
    for (const { name, rules } of typed.features) checkRules(name, rules);
    return { ...typed, features: keepingFoeRules(before, typed) };
  },
  fresh: (environment) => ({ ...environment, features: environment.features.map(unused) }),
});

/** An environment uses its features as an adversary does, though nothing can be done to it. */
const asActor = cached(
  ({ id, log, name, tier, difficulty, features, brought }: Environment): Adversary => ({
    ...adversaries.values({ name, tier, difficulty: difficulty ?? 0, attackName: name }),
    ...{ id, log, features, brought },
  }),
);

/** An adversary, or an environment. */
export function actorOf(gameState: SheetState, id: SheetId): Adversary | undefined {
  const place = environments.find(gameState, id);
  return place ? asActor(place) : adversaries.find(gameState, id);
}

export const requireActor = (gameState: SheetState, id: SheetId) =>
  actorOf(gameState, id) ?? refuse('That adversary is no longer on this device.');

/** The adversaries, then the environments. */
export const actorsAt = (gameState: SheetState, table: SheetId) => [
  ...foes.at(gameState, table),
  ...environmentSaving.at(gameState, table).map(asActor),
];
