import { dice } from '@/rules/core/dice/dice';
import { chancesOf, mapOdds, unorderedThrows } from '@/rules/core/dice/odds';
import { ruled } from '@/rules/core/table/rulings';
import { GLANCE_FACES, ZERO_DICE } from '../rulings';

export const RESULTS = ['hit', 'glance', 'miss'] as const;
export type CheckResult = (typeof RESULTS)[number];

/** WG-1 */
export const MAX_POOL = 7;
const SIDES = 6;

export interface Pool {
  size: number;
  cut: number;
}

type Rulings = Record<string, string>;

/** WG-4 */
export function diceIn({ size }: Pool, rulings: Rulings): number {
  return size > 0 ? size : { lower: 2, one: 1, miss: 0 }[ruled(ZERO_DICE, rulings)];
}

export const poolDice = (pool: Pool, rulings: Rulings) =>
  dice(diceIn(pool, rulings), SIDES, 'pool', 'd6');

/** WG-2 */
function resultOf(face: number, rulings: Rulings): CheckResult {
  if (face === SIDES) return 'hit';
  return face >= Number(ruled(GLANCE_FACES, rulings)) ? 'glance' : 'miss';
}

/** How many of the highest dice do not count. With no pool, all but the lowest go first. */
export const discarded = ({ size, cut }: Pool, thrown: number) =>
  cut + (size > 0 ? 0 : Math.max(0, thrown - 1));

/** WG-1, WG-5, WG-7: the best die that survives the cut decides, and the rest may be spares. */
export function judge(faces: readonly number[], pool: Pool, rulings: Rulings) {
  const [best = 'miss', ...rest] = faces
    .toSorted((a, b) => b - a)
    .slice(discarded(pool, faces.length))
    .map((face) => resultOf(face, rulings));
  return {
    result: best,
    spareHits: rest.filter((each) => each === 'hit').length,
    spareGlances: rest.filter((each) => each === 'glance').length,
  };
}

/** WG-27: what Expert Tool does. */
export const withExpertise = (result: CheckResult, isExpert: boolean): CheckResult =>
  isExpert && result === 'glance' ? 'hit' : result;

export function poolOdds(pool: Pool, rulings: Rulings, isExpert = false) {
  const throws = unorderedThrows(diceIn(pool, rulings), SIDES);
  return chancesOf(
    RESULTS,
    mapOdds(throws, (faces) => withExpertise(judge(faces, pool, rulings).result, isExpert)),
  );
}
