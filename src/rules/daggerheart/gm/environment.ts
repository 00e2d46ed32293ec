import * as v from 'valibot';
import { foeSaving, requireNames } from '@/rules/core/action/saving';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { integer, maybe, oneOf, text } from '@/rules/core/sheet/schema';
import { foeFeatureList } from './adversary';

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
});

export type EnvironmentValues = ValuesOf<typeof environments>;
export type Environment = EnvironmentValues & Placed;

export const environmentSaving = foeSaving(environments, {
  noun: 'environment',
  blank: environments.values({ difficulty: 11 }),
  check: (typed) => {
    requireNames({ feature: typed.features });
    return typed;
  },
  fresh: (environment) => environment,
});
