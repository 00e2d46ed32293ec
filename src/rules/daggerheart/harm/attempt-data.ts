import * as v from 'valibot';
import type { Resolving } from '@/rules/core/attempt/resolver';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import type { SheetId } from '@/rules/core/ids';
import { flag, integer, many } from '@/rules/core/sheet/schema';
import { dotted } from '@/rules/core/words';
import { everyStep, type Step, type StepOf } from '../abilities/ability';
import { stepsSchema } from '../abilities/ability-schema';
import { TAGS } from '../abilities/modifier';
import { describeSteps, MAIN_DAMAGE } from '../abilities/wording/steps';
import { DAMAGE_TYPES, damageTypeName } from '../character/traits';
import type { Blow } from './harm';
import { blowFrom } from './landing';

// What an attack, damage or an effect carries to its targets, and what they put in its way.

const steps = v.optional(stepsSchema);

const tags = v.optional(v.array(v.picklist(TAGS)));

export const attemptData = v.variant('type', [
  v.object({
    type: v.literal('attack'),
    total: v.number(),
    isCritical: v.boolean(),
    /** It cannot miss. */
    isSure: v.optional(v.boolean()),
    halvesEvasion: v.optional(v.boolean()),
    tags,
    onHit: steps,
    onMiss: steps,
  }),
  v.object({
    type: v.literal('damage'),
    amount: v.number(),
    damageType: v.picklist(DAMAGE_TYPES),
    isDirect: flag(),
    /** With none, it is only the damage. */
    steps,
    total: v.optional(v.number()),
    tags,
    /** Targets that take half. */
    halved: v.optional(v.array(sheetIdSchema)),
    faces: v.optional(v.array(v.number())),
    pierce: v.optional(v.number()),
    isNonlethal: v.optional(v.boolean()),
    isSevere: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('effect'), steps: stepsSchema, total: v.optional(v.number()), tags }),
]);

export type AttemptData = v.InferOutput<typeof attemptData>;

export type Damage = Extract<AttemptData, { type: 'damage' }>;

export type Harming = Exclude<AttemptData, { type: 'attack' }>;

/** What is put between a creature and damage. */
export const defenceSchema = v.object({
  useArmor: flag(),
  features: many(v.string()),
  /** For a reaction roll. */
  experiences: many(v.string()),
  resisted: flag(),
  reduction: integer(),
  isLone: flag(),
});

export type Defence = v.InferOutput<typeof defenceSchema>;

export const NO_DEFENCE: Defence = v.parse(defenceSchema, {});

export const PLAIN_DAMAGE: Step[] = [{ does: 'damage', amount: {}, share: 'full' }];

export const NO_BLOW: Blow = { amount: 0, type: 'physical' };

/** An effect has no damage of its own, though its steps may. */
export function blowOf(data: Harming, target: SheetId, defence: Defence | null): Blow {
  if (data.type === 'effect') return { ...defence, ...NO_BLOW };
  const {
    amount,
    damageType: type,
    isDirect: direct,
    halved = [],
    faces,
    pierce,
    isNonlethal,
    isSevere,
  } = data;
  return {
    ...defence,
    amount: halved.includes(target) ? Math.ceil(amount / 2) : amount,
    type,
    direct,
    faces,
    pierce,
    isNonlethal,
    isSevere,
  };
}

/** For a preview: the first damage that its steps deal, as it comes on a failed reaction. */
export function firstBlowOf(data: Harming, target: SheetId, defence: Defence | null): Blow {
  const blow = blowOf(data, target, defence);
  const step = everyStep(data.steps ?? []).find(
    (each): each is StepOf<'damage'> => each.does === 'damage',
  );
  return step ? blowFrom(blow, step) : blow;
}

export type Asked = Resolving<AttemptData, Defence>;

export type DataOf<Type> = Extract<AttemptData, { type: Type }>;

export function say(data: AttemptData): string {
  if (data.type === 'effect') return describeSteps(data.steps, 'bare');
  if (data.type === 'attack') {
    const effects = describeSteps(data.onHit ?? [], 'bare');
    return `${data.isCritical ? 'a critical' : data.isSure ? 'sure' : data.total} to hit${effects && `, for ${effects}`}`;
  }
  const damage = `${data.amount} ${data.isDirect ? 'direct ' : ''}${damageTypeName(data.damageType)} damage`;
  const steps = describeSteps(data.steps ?? PLAIN_DAMAGE, 'bare');
  return steps.includes(MAIN_DAMAGE) ? steps.replace(MAIN_DAMAGE, damage) : dotted(damage, steps);
}
