import { refuse, tryRule, type Result } from '../action/refusal';
import { excerpt, normaliseSigns, sum } from '../numbers';
import { checkDiceCount, checkDiceKind, checkLength, MAX_FLAT } from './notation';

// Dice as people type them. No library fits the 4 kB that the cache has to spare: minified and
// gzipped, @dice-roller/rpg-dice-roller 5.5 is 204 kB, dice-roller-parser 0.1 is 7.7 kB, and
// @airjp73/dice-notation 2.2 is 6.1 kB.

/** Like dice, thrown together. */
export interface Pool {
  kind: 'pool';
  count: number;
  sides: number;
  /** Each highest face adds another die. */
  explodes: boolean;
  select: { verb: 'keep' | 'drop'; end: 'highest' | 'lowest'; count: number } | null;
}

export type Expression =
  | Pool
  | { kind: 'number'; value: number }
  | { kind: 'sum'; parts: { sign: number; part: Expression }[] }
  | { kind: 'scaled'; part: Expression; operator: '×' | '÷'; by: number };

export interface TypedRoll {
  expression: Expression;
  /** The damage types that it names, as typed. */
  types: string[];
}

const MAX_DEPTH = 10;

// A list, so that a slip such as "advantge" is refused and not taken for a label.
const DAMAGE_WORDS = `phy phys physical mag magic magical direct damage dmg
  acid acidic ballistic blast bludgeoning cold corruption electric energy fire flame force
  hacking impact lightning mental necrotic piercing poison psychic radiant radiation shock
  slashing sonic stress thunder toxic`;
const DAMAGE_WORD = `(?:${DAMAGE_WORDS.split(/\s+/).join('|')})\\b`;
const DAMAGE_TYPE = new RegExp(`^\\s*[([]?(${DAMAGE_WORD}(?:[\\s/]+${DAMAGE_WORD})*)`);
const LEAN = /(?:\bwith\s+)?(dis(?:adv(?:antage)?)?|adv(?:antage)?)\b/g;

/** Takes patterns off the front of a text. */
class Reader {
  readonly types: string[] = [];

  constructor(
    private rest: string,
    private readonly whole: string,
  ) {}

  take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }

  expect(pattern: RegExp): RegExpExecArray {
    const where = this.rest.trim() === '' ? 'it ends too soon' : `see “${excerpt(this.rest)}”`;
    return (
      this.take(pattern) ??
      refuse(`“${excerpt(this.whole)}” is not dice notation: ${where}. Try 2d6+3, or 2d20kh1.`)
    );
  }
}

/** Reads "2d20kh1+5", "d20 adv", "3d6!", "(1d8+2)*2 phy", "d%" or "1W20". */
export function parseExpression(text: string): Result<TypedRoll> {
  return tryRule(() => {
    checkLength(text);
    const typed = normaliseSigns(text).toLowerCase();
    const leans = [...typed.matchAll(LEAN)].map(([, word = '']) => word);
    const reader = new Reader(typed.replace(LEAN, ' ').replace(/[([]\s*[)\]]/, ' '), text);
    const expression = readSum(reader, 0);
    reader.expect(/^\s*$/);

    const pools = poolsIn(expression);
    if (leans.length > 1) refuse('Give advantage or disadvantage once at most.');
    const leaning = pools.find(({ sides }) => sides === 20) ?? pools[0];
    if (leans[0] && leaning) lean(leaning, leans[0].startsWith('adv') ? 'highest' : 'lowest');
    checkDiceCount(sum(pools.map(({ count }) => count)));
    checkReach(expression);
    return { expression, types: reader.types };
  });
}

function readSum(reader: Reader, depth: number): Expression {
  if (depth > MAX_DEPTH) refuse(`That is too many brackets: ${MAX_DEPTH} deep at most.`);
  const parts = [];
  do {
    const [signs] = reader.expect(/^[\s+-]*/);
    const minuses = signs.split('-').length - 1;
    parts.push({ sign: minuses % 2 === 0 ? 1 : -1, part: readProduct(reader, depth) });
  } while (reader.take(/^\s*(?=[+-])/));
  return { kind: 'sum', parts };
}

function readProduct(reader: Reader, depth: number): Expression {
  let part = readFactor(reader, depth);
  for (let sign; (sign = reader.take(/^\s*(?:([*x×✕∗·⋅])|[/÷⁄∕])/));) {
    const operator = sign[1] ? '×' : '÷';
    const next = readFactor(reader, depth);
    const [scaled, by] = operator === '×' && next.kind !== 'number' ? [next, part] : [part, next];
    if (by.kind !== 'number') refuse('Multiply or divide by a plain number, as in 2d6*2.');
    if (operator === '÷' && by.value === 0) refuse('Nothing can be divided by 0.');
    part = { kind: 'scaled', part: scaled, operator, by: by.value };
  }
  return part;
}

function readFactor(reader: Reader, depth: number): Expression {
  let factor: Expression;
  if (reader.take(/^\s*\(/)) {
    factor = readSum(reader, depth + 1);
    reader.expect(/^\s*\)/);
  } else {
    factor = readPool(reader) ?? { kind: 'number', value: Number(reader.expect(/^\s*\d+/)[0]) };
  }
  const type = reader.take(DAMAGE_TYPE);
  if (type?.[1]) reader.types.push(type[1]);
  if (type && /[([]/.test(type[0])) reader.expect(/^\s*[)\]]/);
  return factor;
}

function readPool(reader: Reader): Pool | null {
  // W is the German Würfel.
  const match = reader.take(/^\s*(?:(\d+)\s*)?[dw]\s*(\d+|%)/);
  if (!match) return null;
  const count = Number(match[1] ?? 1);
  const sides = match[2] === '%' ? 100 : Number(match[2]);
  checkDiceKind(count, sides);

  const explodesFirst = reader.take(/^\s*!/);
  const select = readSelection(reader, count);
  const explodes = Boolean(explodesFirst ?? reader.take(/^\s*!/));
  return { kind: 'pool', count, sides, explodes, select };
}

function readSelection(reader: Reader, thrown: number): Pool['select'] {
  // A bare "d" drops only where it touches its dice: "4d6 d4" is more likely a missing plus.
  const match = reader.take(/^\s*(k[hl]?|d[hl])(?:\s*(\d+))?/) ?? reader.take(/^(d)(\d+)/);
  if (!match) return null;
  const [, code = '', countText = '1'] = match;
  const count = Number(countText);
  const verb = code.startsWith('k') ? 'keep' : 'drop';
  const most = verb === 'keep' ? thrown : thrown - 1;
  if (most === 0) refuse('Dropping the only die leaves nothing.');
  if (count < 1 || count > most) refuse(`Of ${thrown}, you can ${verb} from 1 to ${most} dice.`);
  return { verb, end: ['k', 'kh', 'dh'].includes(code) ? 'highest' : 'lowest', count };
}

/** Advantage is the better of two dice. "2d20 adv" names both already. */
function lean(pool: Pool, end: 'highest' | 'lowest'): void {
  const isOneDie = pool.count === 1 || (pool.count === 2 && pool.sides === 20);
  if (!isOneDie || pool.select)
    refuse('Advantage and disadvantage need one die, as in d20 adv. For more, try 3d6kh2.');
  pool.count = 2;
  pool.select = { verb: 'keep', end, count: 1 };
}

/** How far from 0 it can come before any die explodes. Each part is held to the limit too. */
function checkReach(expression: Expression): number {
  const reach = reachOf(expression);
  if (!(reach <= MAX_FLAT)) refuse('That could come to too much: 1,000,000 at most.');
  return reach;
}

function reachOf(expression: Expression): number {
  switch (expression.kind) {
    case 'pool':
      return expression.count * expression.sides;
    case 'number':
      return expression.value;
    case 'sum':
      return sum(expression.parts.map(({ part }) => checkReach(part)));
    case 'scaled': {
      const by = checkReach({ kind: 'number', value: expression.by });
      return checkReach(expression.part) * (expression.operator === '×' ? by : 1);
    }
  }
}

export function poolsIn(expression: Expression): Pool[] {
  switch (expression.kind) {
    case 'pool':
      return [expression];
    case 'number':
      return [];
    case 'sum':
      return expression.parts.flatMap(({ part }) => poolsIn(part));
    case 'scaled':
      return poolsIn(expression.part);
  }
}

export function formatExpression(expression: Expression): string {
  const inner = (part: Expression) =>
    part.kind === 'sum' ? `(${formatExpression(part)})` : formatExpression(part);
  switch (expression.kind) {
    case 'pool': {
      const { count, sides, explodes, select } = expression;
      const selection = select ? `${select.verb[0]}${select.end[0]}${select.count}` : '';
      return `${count}d${sides}${explodes ? '!' : ''}${selection}`;
    }
    case 'number':
      return String(expression.value);
    case 'sum':
      return expression.parts
        .map(({ sign, part }) => `${sign < 0 ? '−' : '+'}${inner(part)}`)
        .join('')
        .replace(/^\+/, '');
    case 'scaled':
      return `${inner(expression.part)}${expression.operator}${expression.by}`;
  }
}
