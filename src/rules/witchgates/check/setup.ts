import * as v from 'valibot';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { flag, integer, many, maybe, oneOf } from '@/rules/core/sheet/schema';
import { BENEFITS } from '../character/benefits';
import { ATTRIBUTES, EFFECTS, TROUBLES } from '../terms';

const id = v.string();

export const basisSchema = v.variant('type', [
  v.object({ type: v.literal('attribute'), attribute: v.picklist(ATTRIBUTES) }),
  v.object({ type: v.literal('skill'), id }),
  v.object({ type: v.literal('companion'), id }),
  v.object({ type: v.literal('untrained') }),
]);
export type Basis = v.InferOutput<typeof basisSchema>;

/** All that a player decides about a check's dice. */
export const setupSchema = v.object({
  basis: v.optional(basisSchema, { type: 'untrained' }),
  /** The skill fits only loosely. */
  loose: flag(),
  /** The companion's owner has a fitting skill. */
  skilled: flag(),
  specialty: maybe(id),
  merit: maybe(id),
  benefits: many(v.object({ merit: id, benefit: v.picklist(BENEFITS) })),
  fuel: maybe(id),
  risked: maybe(id),
  aspect: maybe(id),
  /** Miss-fortune, the roller's or an ally's. */
  notches: many(v.object({ pc: sheetIdSchema, attribute: v.picklist(ATTRIBUTES) })),
  /** From allies on other devices, or the GM. */
  otherDice: integer(),
  cut: integer(),
  /** Injuries and scene aspects that get in the way. */
  hindrances: many(id),
  position: oneOf(TROUBLES, 'medium'),
  effect: oneOf(EFFECTS, 'normal'),
  /** Where a miss marks its notch, if not under the attribute rolled. */
  missUnder: maybe(v.picklist(ATTRIBUTES)),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export const setupOf = (given: v.InferInput<typeof setupSchema>) => v.parse(setupSchema, given);
