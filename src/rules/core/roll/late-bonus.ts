import type { ActionContext } from '../action/action';
import { orRefuse, refuse } from '../action/refusal';
import { diceFor, MAX_DICE, parseNotation, termsFor } from '../dice/notation';
import type { Term } from '../numbers';
import type { Roll } from './roll';

// A bonus added after the throw, as a number or as dice, for any roll that sums.

interface Late {
  lateBonus: number;
}

export function withLateBonus<State extends Late>(
  roll: Roll<State>,
  context: ActionContext,
  notation: string,
) {
  const formula = orRefuse(parseNotation(notation));
  const specs = diceFor(formula, 'late', 'Bonus');
  if (specs.length === 0 && formula.flat === 0) refuse('A bonus of 0 changes nothing.');
  if (roll.dice.length + specs.length > MAX_DICE)
    refuse(`That is too many dice: ${MAX_DICE} at most.`);
  return {
    state: { ...roll.state, lateBonus: roll.state.lateBonus + formula.flat },
    dice: [...roll.dice, ...context.throwDice(specs)],
  };
}

export const lateTerms = ({ dice, state }: Roll<Late>): Term[] =>
  termsFor(dice, 'late', { label: 'Bonus', value: state.lateBonus });
