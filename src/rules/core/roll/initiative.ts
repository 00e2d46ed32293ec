import * as v from 'valibot';
import { tell, type ActionContext, type Intent, type SheetEffect } from '../action/action';
import type { DieSpec } from '../dice/dice';
import type { SheetId } from '../ids';
import { plain, sumOf, type Term } from '../numbers';
import { many, termSchema } from '../sheet/schema';
import { requireSheet } from '../table/roster';
import type { Batch } from '../table/turns';
import { capitalise } from '../words';
import { defineRoll, type Roll } from './roll';

interface Throw {
  specs: DieSpec[];
  terms: Term[];
  parent: Batch | undefined;
  /** Other effects of joining the fight, such as a first Combat Die. */
  gains?: Intent[];
}

const termsOf = ({ dice, state }: Roll<{ terms: Term[] }>) => [
  ...dice.map(({ sides, face }) => ({ label: `d${sides}`, value: face })),
  ...state.terms,
];

/** A summed roll that becomes its actor's `initiative`. `word` is the game's name for it. */
export function defineInitiative(word: string) {
  const rolls = defineRoll({
    id: 'initiative',
    state: v.object({ terms: many(termSchema) }),
    read: (roll) => ({ terms: termsOf(roll), total: sumOf(termsOf(roll)), verdict: word }),
    payouts: (roll, gameState) => {
      const { id: sheet, log } = requireSheet(gameState, roll.actor);
      const value = sumOf(termsOf(roll));
      const place: SheetEffect = { effect: { op: 'set', sheet, field: 'initiative', value }, log };
      return {
        place: log === sheet ? [place, tell('the GM', `${word} ${plain(value)}`)] : [place],
      };
    },
  });

  const roll = (context: ActionContext, actor: SheetId, { specs, terms, parent, gains }: Throw) =>
    rolls.begin(context, {
      actor,
      title: capitalise(word),
      state: { terms },
      dice: context.throwDice(specs),
      costs: gains,
      parent,
    });

  return { roll };
}
