import { nonZero, sumOf, type Term } from '../numbers';
import { counted, dice, drop, termOf, type DiceSource, type Die } from './dice';
import { poolsIn, type Expression, type Pool } from './expression';
import { MAX_DICE } from './notation';

type Thrown = Map<Pool, Die[]>;

/** Every die, and terms that add up to the total. `isCutShort` if dice were still exploding at the limit. */
export function throwExpression(expression: Expression, throwDice: DiceSource, role: string) {
  const thrown: Thrown = new Map();
  // One entry for each die. A whole wave is asked for at once, so real dice are typed in one go.
  let wave = poolsIn(expression).flatMap((pool) => Array<Pool>(pool.count).fill(pool));
  let room = MAX_DICE;
  let isCutShort = false;
  while (wave.length > 0) {
    const faces = throwDice(wave.flatMap(({ sides }) => dice(1, sides, role, `d${sides}`)));
    wave.forEach((pool, at) =>
      thrown.set(pool, [...(thrown.get(pool) ?? []), ...faces.slice(at, at + 1)]),
    );
    const exploding = wave.filter((pool, at) => pool.explodes && faces[at]?.face === pool.sides);
    isCutShort ||= exploding.length > room;
    wave = exploding.slice(0, room);
    room -= wave.length;
  }
  for (const [pool, all] of thrown) thrown.set(pool, selected(all, pool));
  return { dice: [...thrown.values()].flat(), terms: termsOf(expression, thrown), isCutShort };
}

function selected(all: Die[], { select }: Pool): Die[] {
  if (!select) return all;
  const direction = select.end === 'highest' ? -1 : 1;
  const named = all.toSorted((a, b) => direction * (a.face - b.face)).slice(0, select.count);
  return all.map((die) => (named.includes(die) === (select.verb === 'keep') ? die : drop(die)));
}

function termsOf(expression: Expression, thrown: Thrown): Term[] {
  switch (expression.kind) {
    case 'pool':
      return counted(thrown.get(expression) ?? []).map((die) => termOf(die));
    case 'number':
      return nonZero([{ label: 'Modifier', value: expression.value }]);
    case 'sum':
      return expression.parts.flatMap(({ sign, part }) =>
        termsOf(part, thrown).map((term) => ({ ...term, value: sign * term.value })),
      );
    case 'scaled': {
      const { part, operator, by } = expression;
      const terms = termsOf(part, thrown);
      const before = sumOf(terms);
      const after = operator === '×' ? before * by : Math.floor(before / by);
      return [...terms, ...nonZero([{ label: `for ${operator}${by}`, value: after - before }])];
    }
  }
}
