import * as v from 'valibot';
import { keysOf } from '@/rules/core/collections';
import { each } from '@/rules/core/sheet/schema';
import { DAMAGE_TYPES, RANGES, ROLLED_TRAITS, TRAITS } from '../character/traits';
import { COUNTDOWN_KINDS, LOOPS } from '../gm/countdown-kinds';
import {
  DURATIONS,
  ENDINGS,
  RENEWALS,
  RESOURCES,
  SPENDS,
  TRACKS,
  TRIGGERS,
  WHOM,
  type Ability,
  type Grant,
  type Rules,
  type Step,
} from './ability';
import { amountSchema } from './amount';
import { modifierSchema, TAGS, WHENS } from './modifier';

// For abilities that are stored: homebrew, grants, and the steps that a roll or an attempt carries.

const number = v.optional(v.number());
const flag = v.optional(v.boolean());
const words = v.optional(v.string());
const tags = v.array(v.picklist(TAGS));
const modifiers = v.optional(v.array(modifierSchema));
const range = v.picklist(RANGES);

export const stepsSchema: v.GenericSchema<unknown, Step[]> = v.array(v.lazy(() => stepSchema));
const to = v.optional(v.picklist(WHOM));
const amount = amountSchema;
const branches = { to, success: stepsSchema, failure: stepsSchema };

const stepSchema: v.GenericSchema<unknown, Step> = v.variant('does', [
  v.object({
    does: v.literal('damage'),
    to,
    amount,
    type: v.optional(v.picklist(DAMAGE_TYPES)),
    isDirect: flag,
    isWeapon: flag,
    share: v.optional(v.picklist(['full', 'half'])),
  }),
  v.object({
    does: v.picklist(keysOf(TRACKS)),
    to,
    amount,
    track: v.picklist([...TRACKS.mark, ...TRACKS.gain]),
  }),
  v.object({ does: v.picklist(['condition', 'lift']), to, name: v.string() }),
  v.object({ does: v.picklist(['tokens', 'set-tokens', 'hold']), to, amount, of: words }),
  v.object({ does: v.literal('grant'), to, grant: v.lazy(() => grantSchema) }),
  v.object({ does: v.literal('end'), to, name: words }),
  v.object({
    does: v.literal('reaction'),
    ...branches,
    difficulty: v.nullable(v.number()),
    trait: v.optional(v.picklist(TRAITS)),
    orTrait: v.optional(v.picklist(TRAITS)),
  }),
  v.object({ does: v.literal('chance'), ...branches, amount, atLeast: v.number() }),
  v.object({ does: v.literal('if'), ...branches, on: tags }),
  v.object({ does: v.literal('vault'), to }),
  v.object({
    does: v.literal('summon'),
    to,
    name: v.string(),
    amount,
    isReplacing: flag,
    isSpotlit: flag,
  }),
  v.object({
    does: v.literal('countdown'),
    to,
    amount,
    kind: v.picklist(COUNTDOWN_KINDS),
    loop: v.optional(v.picklist(LOOPS)),
    on: v.optional(tags),
    isPaused: flag,
  }),
  v.object({ does: v.literal('tick'), to, amount }),
  v.object({ does: v.literal('spotlight'), to, amount, isHalved: flag, isOwn: flag }),
  v.object({ does: v.literal('remind'), to, text: v.string(), isByHand: flag }),
]);

const targeting = v.optional(
  v.object({
    who: v.picklist(['foe', 'ally', 'friend', 'any']),
    most: v.number(),
    range: v.optional(range),
  }),
);
const cost = v.optional(v.object(each(RESOURCES, number)));

export const abilitySchema: v.GenericSchema<unknown, Ability> = v.object({
  name: words,
  when: v.picklist(TRIGGERS),
  on: v.optional(tags),
  while: v.optional(v.picklist(WHENS)),
  isAutomatic: flag,
  isDue: flag,
  fromHp: number,
  against: words,
  cost,
  successCost: cost,
  spend: v.optional(
    v.object({
      of: v.picklist(SPENDS),
      min: number,
      max: number,
      onSuccess: flag,
      isPerTarget: flag,
    }),
  ),
  pool: words,
  limit: v.optional(
    v.object({
      per: v.picklist([...RENEWALS, 'ever']),
      count: number,
      onSuccess: flag,
      slot: number,
    }),
  ),
  repeats: number,
  target: targeting,
  splash: targeting,
  roll: v.optional(
    v.object({
      trait: v.picklist([...ROLLED_TRAITS, 'weapon']),
      difficulty: v.nullish(v.number()),
      isReaction: flag,
    }),
  ),
  modifiers,
  steps: v.optional(stepsSchema),
  failure: v.optional(stepsSchema),
  options: v.optional(v.array(v.object({ name: v.string(), tier: number, steps: stepsSchema }))),
  picks: number,
});

const rulesEntries = {
  reminder: words,
  byHand: words,
  passives: modifiers,
  abilities: v.optional(v.array(abilitySchema)),
  replaces: words,
  startingTokens: number,
  needs: words,
};
export const rulesSchema: v.GenericSchema<unknown, Rules> = v.object(rulesEntries);

export const grantSchema: v.GenericSchema<unknown, Grant> = v.object({
  ...rulesEntries,
  name: v.string(),
  duration: v.picklist(DURATIONS),
  ends: v.optional(v.array(v.picklist(ENDINGS))),
  conditions: v.optional(v.array(v.string())),
  tokens: v.optional(amountSchema),
  stacks: flag,
  isSole: flag,
  isPermanent: flag,
  partOf: words,
  form: v.optional(
    v.object({
      name: v.string(),
      trait: v.picklist(TRAITS),
      range,
      die: v.number(),
      bonus: v.number(),
    }),
  ),
});
