import * as v from 'valibot';
import { defineSheet, type Placed, type ValuesOf } from '../core/define-sheet';
import { formulaOf, formulaSchema } from '../core/notation';
import { refuse } from '../core/refusal';
import { foeSaving, requireNames } from '../core/saving';
import { integer, maybe, oneOf, text, track } from '../core/schema';
import { emptied, isFull } from '../core/sheet';
import { creatureEntries, experienceList } from './character';
import { DAMAGE_TYPES, RANGES } from './traits';

// prettier-ignore
export const ADVERSARY_TYPES = [
  'bruiser', 'horde', 'leader', 'minion', 'ranged', 'skulk', 'social', 'solo', 'standard', 'support',
] as const;

/** DH-30. Adversaries live in the GM's private log. */
export const adversaries = defineSheet('adversary', {
  ...creatureEntries,
  name: text(),
  tier: integer(1),
  type: oneOf(ADVERSARY_TYPES, 'standard'),
  difficulty: integer(12),
  major: maybe(v.number()),
  severe: maybe(v.number()),
  hp: track('HP', 'marks', 4),
  stress: track('Stress', 'marks', 3),
  attackName: text('Attack'),
  attackModifier: integer(),
  range: oneOf(RANGES, 'melee'),
  damage: v.optional(formulaSchema, formulaOf(1, 8)),
  damageType: oneOf(DAMAGE_TYPES, 'physical'),
  experiences: experienceList,
  text: text(),
});

export type AdversaryValues = ValuesOf<typeof adversaries>;
export type Adversary = AdversaryValues & Placed;

export const isDefeated = (foe: AdversaryValues) => isFull(foe.hp);

export function checkThresholds(major: number | null, severe: number | null): void {
  if (major !== null && severe !== null && severe < major) {
    refuse(`The Severe threshold (${severe}) cannot be below the Major threshold (${major}).`);
  }
}

export const foes = foeSaving(adversaries, {
  noun: 'adversary',
  blank: adversaries.values({}),
  check: (typed) => {
    requireNames({ Experience: typed.experiences });
    checkThresholds(typed.major, typed.severe);
    return typed;
  },
  fresh: (foe) => ({ ...foe, hp: emptied(foe.hp), stress: emptied(foe.stress), conditions: [] }),
});
