import * as v from 'valibot';
import { defineMove } from '../action/move';
import { orRefuse, refuse } from '../action/refusal';
import { diceFor, formatFormula, formulaSchema, parseNotation, termsFor } from '../dice/notation';
import type { SheetId } from '../ids';
import { sumOf } from '../numbers';
import { defineRoll } from './roll';

const freeRolls = defineRoll({
  id: 'free',
  state: v.object({ formula: formulaSchema }),
  read: ({ dice, state }) => {
    const terms = termsFor(dice, 'free', { label: 'Modifier', value: state.formula.flat });
    return { terms, total: sumOf(terms), verdict: formatFormula(state.formula) };
  },
});

export const rollFree = defineMove('roll-free', (actor: SheetId, notation: string) => ({
  actor,
  run: (context) => {
    const formula = orRefuse(parseNotation(notation));
    if (formula.dice.length === 0) refuse('There is no die in that. Try something like 2d6+3.');
    const dice = context.throwDice(diceFor(formula, 'free'));
    return freeRolls.begin(context, { actor, title: 'Free roll', state: { formula }, dice });
  },
}));
