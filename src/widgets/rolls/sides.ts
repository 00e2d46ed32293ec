import { groupBy } from '@/rules/core/collections';
import type { Die } from '@/rules/core/dice/dice';

/** The roles of dice that are thrown against a roll: a Resistance's, or an opponent's. */
const OPPOSING = ['passive', 'rival'];

/** One row, or two if both sides have thrown. */
export const diceBySide = (dice: readonly Die[]): Die[][] => [
  ...groupBy(dice, ({ role }) => OPPOSING.includes(role)).values(),
];
