import * as v from 'valibot';
import { defineMove } from '../action/move';
import { orRefuse, refuse } from '../action/refusal';
import type { DiceSource } from '../dice/dice';
import { formatExpression, parseExpression } from '../dice/expression';
import {
  addFormulas,
  diceFor,
  formatFormula,
  formulaOf,
  formulaSchema,
  MAX_DICE,
  parseNotation,
  termsFor,
} from '../dice/notation';
import { throwExpression } from '../dice/throw-expression';
import type { SheetId } from '../ids';
import { sumOf } from '../numbers';
import { defineRoll } from './roll';

const freeRolls = defineRoll({
  id: 'free',
  state: v.union([
    v.object({ formula: formulaSchema }),
    v.object({
      notation: v.string(),
      terms: v.array(v.object({ label: v.string(), value: v.number() })),
      notes: v.array(v.string()),
    }),
  ]),
  read: ({ dice, state }) => {
    if ('notation' in state) {
      const { notation, terms, notes } = state;
      return { terms, total: sumOf(terms), verdict: notation, notes };
    }
    const terms = termsFor(dice, 'free', { label: 'Modifier', value: state.formula.flat });
    return { terms, total: sumOf(terms), verdict: formatFormula(state.formula) };
  },
});

function throwTyped(text: string, throwDice: DiceSource) {
  // A plain formula counts like dice together, and stored moves hold their faces in that order.
  const plain = parseNotation(text);
  if (plain.ok)
    return { state: { formula: plain.value }, dice: throwDice(diceFor(plain.value, 'free')) };

  const { expression, types } = orRefuse(parseExpression(text));
  const { dice, terms, isCutShort } = throwExpression(expression, throwDice, 'free');
  const notes = isCutShort ? [...types, `Stopped exploding after ${MAX_DICE} more dice`] : types;
  return { state: { notation: formatExpression(expression), terms, notes }, dice };
}

export const rollFree = defineMove('roll-free', (actor: SheetId, notation: string) => ({
  actor,
  run: (context) => {
    const { state, dice } = throwTyped(notation, context.throwDice);
    if (dice.length === 0) refuse('There is no die in that. Try something like 2d6+3.');
    return freeRolls.begin(context, { actor, title: 'Free roll', state, dice });
  },
}));

/** Adds one die to what has been typed, and loses none of it. */
export function withDie(notation: string, sides: number): string {
  const plain = parseNotation(notation);
  if (plain.ok) return formatFormula(addFormulas(plain.value, formulaOf(1, sides)));
  const typed = notation.trim();
  return `${typed}${/(?:^|[+\-−(])$/.test(typed) ? '' : '+'}1d${sides}`;
}
