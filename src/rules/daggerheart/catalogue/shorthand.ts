import * as v from 'valibot';
import { formulaOf } from '@/rules/core/dice/notation';
import { boxes } from '@/rules/core/sheet/sheet';
import type { Feature, Renewal } from '../abilities/feature';
import { perkOf, perkSchema, type Perk, type PerkKind, type Tag } from '../abilities/modifier';
import type { DamageType, Trait } from '../character/traits';
import { recordFrom, type Given } from './records';

// Short ways to write the tables.

export type GivenFeature = Omit<Given<'feature'>, 'name'>;

export const feature = (name: string, reminder: string, rest: GivenFeature = {}) =>
  recordFrom('feature', { name, reminder, ...rest });

export const per = (renews: Renewal, count = 1) => ({ renews, uses: boxes(count) });

/** Perks that always apply: `gives({ evasion: -2, agility: -1 })`. */
export const gives = (amounts: Partial<Record<PerkKind, number>>) => ({
  perks: Object.entries(amounts).map(([does, amount]) => v.parse(perkSchema, { does, amount })),
});

export const does = (kind: PerkKind, rest: Partial<Perk> = {}) => ({ perks: [perkOf(kind, rest)] });

/** A perk that the player is offered when the tags fit. */
export const offers = (kind: PerkKind, on: Tag[], rest: Partial<Perk> = {}) =>
  does(kind, { on, when: 'chosen', ...rest });

export const attack = (trait: Trait, sides: number, type: DamageType, flat = 0): GivenFeature => ({
  roll: { trait },
  damage: { formula: formulaOf(1, sides, flat), scale: 'proficiency', type },
});

export const from = (source: string, features: readonly Feature[]) =>
  features.map((each) => ({ ...each, source }));
