import * as v from 'valibot';
import { keysOf } from '@/rules/core/collections';
import { integer, many, oneOf, text } from '@/rules/core/sheet/schema';
import { DAMAGE_KINDS, RANGES } from './traits';

// DH-35: the Beastbound's companion. Its Stress is the tokens of the feature that gives it.

/** How often each level-up option can be taken. */
export const TRAINING_LIMITS = {
  intelligent: 3,
  light: 1,
  comfort: 1,
  armored: 1,
  vicious: 3,
  reach: 3,
  resilient: 3,
  bonded: 1,
  aware: 3,
} as const;
export type Training = keyof typeof TRAINING_LIMITS;

export const companionSchema = v.object({
  name: text('Companion'),
  animal: text(),
  attack: text('Attack'),
  type: oneOf(DAMAGE_KINDS, 'physical'),
  experiences: many(v.string()),
  /** `experience` is the place of the one that Intelligent raises. */
  training: many(v.object({ option: v.picklist(keysOf(TRAINING_LIMITS)), experience: integer() })),
});
export type Companion = v.InferOutput<typeof companionSchema>;
export const NEW_COMPANION: Companion = v.parse(companionSchema, {});

export const timesTrained = ({ training }: Companion, ...options: Training[]) =>
  training.filter(({ option }) => options.includes(option)).length;

const ATTACK_DICE = [6, 8, 10, 12] as const;

export const companionFigures = (companion: Companion) => ({
  evasion: 10 + 2 * timesTrained(companion, 'aware'),
  stress: 3 + timesTrained(companion, 'resilient'),
  die: ATTACK_DICE[timesTrained(companion, 'vicious')] ?? 12,
  range: RANGES[timesTrained(companion, 'reach')] ?? 'melee',
  experiences: companion.experiences.map((name, at) => ({
    name,
    bonus:
      2 +
      companion.training.filter(
        ({ option, experience }) => option === 'intelligent' && experience === at,
      ).length,
  })),
});
