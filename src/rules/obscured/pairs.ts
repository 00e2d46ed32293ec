import { counted, dice, drop, facesOf, type Die, type DieSpec } from '@/rules/core/dice/dice';
import { combine, dieOdds, type Distribution } from '@/rules/core/dice/odds';
import { sum } from '@/rules/core/numbers';
import { ruled } from '@/rules/core/table/rulings';
import { CANCELLING, LAST_DIE, TIES } from './rulings';

// Reading 2d10.

export const LEANS = ['even', 'edge', 'setback'] as const;
export type Lean = (typeof LEANS)[number];

export type Critical = 'success' | 'failure' | null;

/** OB-3: neither stacks, and they cancel. */
export function leanOf(edges: number, setbacks: number, rulings: Record<string, string>): Lean {
  const cancelsAll = ruled(CANCELLING, rulings) === 'any' && edges > 0 && setbacks > 0;
  if (cancelsAll || edges === setbacks) return 'even';
  return edges > setbacks ? 'edge' : 'setback';
}

/** OB-4, OB-5, OB-7. Neither decides whether the roll succeeds. */
export function criticalOf(pair: readonly number[], floor: number): Critical {
  if (pair.every((face) => face === 1)) return 'failure';
  return pair.every((face) => face >= floor) ? 'success' : null;
}

/** For the other side's dice, which have no lower floor. Null if they threw none. */
export const criticalIn = (thrown: readonly Die[]): Critical =>
  thrown.length > 0 ? criticalOf(facesOf(counted(thrown)), 10) : null;

interface Pair {
  total: number;
  critical: Critical;
}

const readPair = (faces: readonly number[], floor: number): Pair => ({
  total: sum(faces),
  critical: criticalOf(faces, floor),
});

/** Of two equal totals, a critical success is the higher. */
const worth = ({ total, critical }: Pair) => total + (critical === 'success' ? 0.5 : 0);

const keepsSecond = (first: Pair, second: Pair, lean: Lean) =>
  lean === 'edge' ? worth(second) > worth(first) : worth(second) < worth(first);

export const pairDice = (lean: Lean, role: string, label = 'd10'): DieSpec[] =>
  lean === 'even'
    ? dice(2, 10, role, label)
    : ['1st', '2nd'].flatMap((nth) =>
        dice(2, 10, role, label === 'd10' ? `${nth} pair` : `${label}, ${nth}`),
      );

/** OB-3: the whole pair is rolled twice, and one pair is dropped. */
export function keepPair(thrown: readonly Die[], lean: Lean, floor = 10): Die[] {
  if (lean === 'even') return [...thrown];
  const [first, second] = [thrown.slice(0, 2), thrown.slice(2)];
  return keepsSecond(readPair(facesOf(first), floor), readPair(facesOf(second), floor), lean)
    ? [...first.map(drop), ...second]
    : [...first, ...second.map(drop)];
}

/** The kept pair. Alike pairs are merged first, so two throws are some 400 cases. */
export function pairOdds(lean: Lean, floor: number): Distribution<Pair> {
  const known = new Map<number, Pair>();
  const one = combine(dieOdds(10), dieOdds(10), (a, b) => {
    const pair = readPair([a, b], floor);
    if (!known.has(worth(pair))) known.set(worth(pair), pair);
    return known.get(worth(pair)) ?? pair;
  });
  if (lean === 'even') return one;
  return combine(one, one, (first, second) => (keepsSecond(first, second, lean) ? second : first));
}

/** OB-4, OB-5: the dice double or halve, and the additions stay. */
export function criticalDice(count: number, critical: Critical, rulings: Record<string, string>) {
  if (critical === 'success') return count * 2;
  if (critical === null) return count;
  return Math.max(
    Math.floor(count / 2),
    ruled(LAST_DIE, rulings) === 'one' ? Math.min(1, count) : 0,
  );
}

export const OUTCOMES = ['success', 'tie', 'failure'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** OB-2: an opposed roll must be beaten. */
export function judgeOpposed(
  total: number,
  against: number,
  rulings: Record<string, string>,
): Outcome {
  if (total === against && ruled(TIES, rulings) === 'nothing') return 'tie';
  return total >= against ? 'success' : 'failure';
}
