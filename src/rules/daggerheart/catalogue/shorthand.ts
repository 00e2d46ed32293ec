import * as v from 'valibot';
import { formulaOf } from '@/rules/core/dice/notation';
import { boxes } from '@/rules/core/sheet/sheet';
import type { Renewal } from '../abilities/ability';
import type { Feature } from '../abilities/feature';
import {
  modifierOf,
  modifierSchema,
  type Modifier,
  type ModifierKind,
  type Tag,
} from '../abilities/modifier';
import type { DamageType, Trait } from '../character/traits';
import { recordFrom, type Given } from './records';

// Short ways to write the tables.

export type GivenFeature = Omit<Given<'feature'>, 'name'>;

export const feature = (name: string, reminder: string, rest: GivenFeature = {}) =>
  recordFrom('feature', { name, reminder, ...rest });

export const per = (renews: Renewal, count = 1) => ({ renews, uses: boxes(count) });

/** Modifiers that always apply: `gives({ evasion: -2, agility: -1 })`. */
export const gives = (amounts: Partial<Record<ModifierKind, number>>) => ({
  perks: Object.entries(amounts).map(([does, amount]) => v.parse(modifierSchema, { does, amount })),
});

export const does = (kind: ModifierKind, rest: Partial<Modifier> = {}) => ({
  perks: [modifierOf(kind, rest)],
});

/** A modifier that the player is offered when the tags fit. */
export const offers = (kind: ModifierKind, on: Tag[], rest: Partial<Modifier> = {}) =>
  does(kind, { on, when: 'chosen', ...rest });

export const attack = (trait: Trait, sides: number, type: DamageType, flat = 0): GivenFeature => ({
  roll: { trait },
  damage: { formula: formulaOf(1, sides, flat), scale: 'proficiency', type },
});

export const from = (source: string, features: readonly Feature[]) =>
  features.map((each) => ({ ...each, source }));
