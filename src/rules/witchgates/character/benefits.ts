import * as v from 'valibot';
import { toggled } from '@/rules/core/collections';
import { many, oneOf, text } from '@/rules/core/sheet/schema';
import { HARM_TYPES } from '../terms';

// prettier-ignore
export const BENEFITS = [
  'durable', 'expert-tool', 'caution', 'impact', 'mobility', 'utility', 'utility-upgraded',
  'damaging', 'insight', 'resistance', 'sensory', 'professional',
] as const;
export type Benefit = (typeof BENEFITS)[number];

/** WG-27 */
export const BENEFIT_FACTS: Record<Benefit, { name: string; cost: number; does: string }> = {
  durable: { name: 'Durable', cost: 0, does: 'Hard to break' },
  'expert-tool': { name: 'Expert Tool', cost: 1, does: 'A glance becomes a hit' },
  caution: { name: 'Caution', cost: 1, does: 'Ignores cut' },
  impact: { name: 'Impact', cost: 1, does: 'Raises effect' },
  mobility: { name: 'Mobility', cost: 1, does: 'Another way to move' },
  utility: { name: 'Utility', cost: 1, does: 'A small ability' },
  'utility-upgraded': { name: 'Wide Utility', cost: 2, does: 'A wider small ability' },
  damaging: { name: 'Damaging', cost: 1, does: 'Deals one more mark' },
  insight: { name: 'Insight', cost: 2, does: 'Tells you a fact' },
  resistance: { name: 'Resistance', cost: 2, does: 'Trouble drops a rank' },
  sensory: { name: 'Sensory', cost: 2, does: 'Another sense' },
  professional: { name: 'Professional', cost: 2, does: 'Skips the check' },
};

const UTILITIES: readonly Benefit[] = ['utility', 'utility-upgraded'];

/** The upgrade includes Utility, so a merit has one or the other. */
export function toggleBenefit(benefits: readonly Benefit[], benefit: Benefit): Benefit[] {
  const isRival = (other: Benefit) =>
    other !== benefit && UTILITIES.includes(other) && UTILITIES.includes(benefit);
  return toggled(benefits, benefit).filter((other) => !isRival(other));
}

/** What a merit is, apart from its track. Crafting decides all of this. */
export const designEntries = {
  name: text(),
  text: text(),
  benefits: many(v.picklist(BENEFITS)),
  /** The harm that Damaging deals, and that Resistance resists. */
  deals: oneOf(HARM_TYPES, 'piercing'),
  resists: oneOf(HARM_TYPES, 'flame'),
};
export const designSchema = v.object(designEntries);
export type Design = v.InferOutput<typeof designSchema>;

export function benefitName({ deals, resists }: Design, benefit: Benefit): string {
  const { name } = BENEFIT_FACTS[benefit];
  if (benefit === 'damaging') return `${name} (${deals})`;
  return benefit === 'resistance' ? `${name} (${resists})` : name;
}
