import * as v from 'valibot';
import { refuse, tryRule, type Result } from '../action/refusal';
import { groupBy } from '../collections';
import { excerpt, nonZero, normaliseSigns, plain, sum, type Term } from '../numbers';
import { dice, termOf, type Die, type DieSpec } from './dice';

export const MAX_DICE = 100;
export const MAX_SIDES = 1000;
export const MAX_FLAT = 1_000_000;
const MAX_LENGTH = 600;

/** Dice and a flat amount. A negative count subtracts those dice. */
export const formulaSchema = v.object({
  dice: v.array(v.object({ count: v.number(), sides: v.number() })),
  flat: v.number(),
});
export type Formula = v.InferOutput<typeof formulaSchema>;

export const NO_FORMULA: Formula = { dice: [], flat: 0 };

export function checkLength(text: string): void {
  if (text.length > MAX_LENGTH) refuse(`That is too long: ${MAX_LENGTH} characters at most.`);
  if (text.trim() === '') refuse('Enter some dice, such as 2d6+3.');
}

export function checkDiceCount(count: number): void {
  if (count > MAX_DICE) refuse(`That is too many dice: ${MAX_DICE} at most.`);
}

export function checkDiceKind(count: number, sides: number): void {
  if (count === 0) refuse('Roll at least one die of each kind.');
  if (sides < 2) refuse('A die needs at least 2 sides.');
  if (sides > MAX_SIDES) refuse('That is too many sides: 1,000 at most.');
}

const PART = /^([+-]?)(?:(\d*)d(\d+)|(\d+))$/;

/** Reads plain notation: "2d6+3", "D8 − 1", "+2". */
export function parseNotation(text: string): Result<Formula> {
  return tryRule(() => {
    checkLength(text);
    const typed = normaliseSigns(text).toLowerCase().trim();
    // Spaces go only beside a sign or a "d": "2d6 3" must not become 2d63.
    const parts = typed.replace(/\s*([+\-d])\s*/g, '$1').split(/(?=[+-])/);
    const formula = parts.map((part) => parsePart(part, text)).reduce(addFormulas);
    checkDiceCount(sum(formula.dice.map(({ count }) => Math.abs(count))));
    if (!(Math.abs(formula.flat) <= MAX_FLAT)) refuse('That number is too large to add.');
    return formula;
  });
}

function parsePart(part: string, whole: string): Formula {
  const match = PART.exec(part);
  if (!match) refuse(`“${excerpt(whole)}” is not dice notation. Try something like 2d6+3.`);
  const [, sign, countText, sidesText, flatText] = match;
  const direction = sign === '-' ? -1 : 1;
  if (flatText !== undefined) return { dice: [], flat: direction * Number(flatText) + 0 };

  const count = countText ? Number(countText) : 1;
  const sides = Number(sidesText);
  checkDiceKind(count, sides);
  return { dice: [{ count: direction * count, sides }], flat: 0 };
}

/** Like dice are counted together: 1d6 and 1d6 make 2d6. */
export function addFormulas(a: Formula, b: Formula): Formula {
  const alike = groupBy([...a.dice, ...b.dice], ({ count, sides }) => Math.sign(count) * sides);
  const dice = [...alike].map(([kind, groups]) => ({
    count: sum(groups.map(({ count }) => count)),
    sides: Math.abs(kind),
  }));
  return { dice, flat: a.flat + b.flat };
}

export const formulaOf = (count: number, sides: number, flat = 0): Formula => ({
  dice: count > 0 ? [{ count, sides }] : [],
  flat,
});

export function formatFormula(formula: Formula): string {
  const parts = formula.dice.map(({ count, sides }) => `${plain(count)}d${sides}`);
  if (formula.flat !== 0 || parts.length === 0) parts.push(plain(formula.flat));
  return parts.join('+').replaceAll('+−', '−');
}

const SUBTRACTED = '-subtracted';

export function diceFor(formula: Formula, role: string, label?: string): DieSpec[] {
  return formula.dice.flatMap(({ count, sides }) =>
    dice(Math.abs(count), sides, count < 0 ? role + SUBTRACTED : role, label ?? `d${sides}`),
  );
}

/** What the dice from `diceFor` and a flat amount add to a sum. */
export function termsFor(thrown: readonly Die[], role: string, flat: Term): Term[] {
  const terms = thrown
    .filter((die) => die.role === role || die.role === role + SUBTRACTED)
    .map((die) => termOf(die, die.role === role ? 1 : -1));
  return [...terms, ...nonZero([flat])];
}
