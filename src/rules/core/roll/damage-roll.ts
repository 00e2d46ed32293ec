import * as v from 'valibot';
import type { Action, ActionContext, Intent, SheetState } from '../action/action';
import { defineRollMove } from '../action/move';
import { refuse } from '../action/refusal';
import { unique } from '../collections';
import { diceFor, formulaSchema, termsFor } from '../dice/notation';
import { sheetIdSchema, type SheetId, type ThreadId } from '../ids';
import { nonZero, sumOf, type Term } from '../numbers';
import { integer, many, maybe, termSchema, text, type NamedSheet } from '../sheet/schema';
import type { Batch } from '../table/turns';
import { lateTerms, withLateBonus } from './late-bonus';
import { bonusStep, offered, type NextStep } from './next-step';
import { defineRoll, type Roll } from './roll';
import type { RollRecord, RollRef } from './roll-record';

// Damage dice that are summed and land on one victim, who can be chosen or changed afterwards.

const blowEntries = {
  formula: formulaSchema,
  bonuses: many(termSchema),
  /** Why the sum is halved, if it is. */
  halvedBy: maybe(v.string()),
  victim: maybe(sheetIdSchema),
  /** Others whom the same dice harm. */
  others: many(sheetIdSchema),
  /** The game's own word for what kind of damage it is. */
  kind: text(),
  notes: many(v.string()),
  lateBonus: integer(),
};
const blowSchema = v.object(blowEntries);
type Blow = v.InferOutput<typeof blowSchema>;

interface Dealing {
  actor: SheetId;
  title: string;
  blow: v.InferInput<typeof blowSchema>;
  /** Every die shows its top face, and none is thrown. */
  isMaximum?: boolean;
  costs?: Intent[];
  parent?: Batch;
}

function termsOf(roll: Roll<Blow>): Term[] {
  const { formula, bonuses, halvedBy } = roll.state;
  const terms = [
    ...termsFor(roll.dice, 'damage', { label: 'Bonus', value: formula.flat }),
    ...nonZero(bonuses),
    ...lateTerms(roll),
  ];
  const total = sumOf(terms);
  if (total < 0) return [...terms, { label: 'to reach 0', value: -total }];
  return halvedBy ? [...terms, { label: halvedBy, value: -Math.ceil(total / 2) }] : terms;
}

type Harm = (gameState: SheetState, victim: SheetId, amount: number, kind: string) => Intent[];

/** Says why the victim takes more or less than the total, such as a resistance. Empty if they do not. */
type Explain = (...blow: Parameters<Harm>) => string;

export function defineDamage(harm: Harm, explain: Explain) {
  const victimsIn = ({ sheets }: SheetState, { victim, others }: Blow) =>
    [victim, ...others].flatMap((id) => (id !== null && sheets.has(id) ? [id] : []));
  const rolls = defineRoll<Blow>({
    id: 'damage',
    state: blowSchema,
    read: (roll, gameState) => {
      const terms = termsOf(roll);
      const { kind } = roll.state;
      const reasons = victimsIn(gameState, roll.state).map((id) =>
        explain(gameState, id, sumOf(terms), kind),
      );
      const notes = [...roll.state.notes, ...unique(reasons).filter(Boolean)];
      return { terms, total: sumOf(terms), verdict: `${kind} damage`.trim().toLowerCase(), notes };
    },
    payouts: (roll, gameState) => ({
      harm: victimsIn(gameState, roll.state).flatMap((id) =>
        harm(gameState, id, sumOf(termsOf(roll)), roll.state.kind),
      ),
    }),
  });

  function deal(
    context: ActionContext,
    { blow, isMaximum, ...start }: Dealing,
    dependsOn?: ThreadId[],
  ) {
    const state = v.parse(blowSchema, blow);
    const specs = diceFor(state.formula, 'damage');
    const dice = isMaximum
      ? specs.map((spec) => ({ ...spec, face: spec.sides, unrolled: true as const }))
      : context.throwDice(specs);
    return rolls.begin(context, { ...start, state, dice, dependsOn });
  }

  const aimAt = defineRollMove('aim-damage', (roll, victim: SheetId | null) =>
    rolls.change(roll, ({ state }) => ({ state: { ...state, victim } })),
  );
  const addBonus = defineRollMove('add-damage-bonus', (roll, notation: string) =>
    rolls.change(roll, (current, context) => withLateBonus(current, context, notation)),
  );

  /** `victims` is everyone on this device whom it could land on. */
  function steps(roll: RollRecord, victims: readonly NamedSheet[]): NextStep[] {
    const { victim } = rolls.parse(roll).state;
    const others = victims.filter(({ id }) => id !== roll.actor || id === victim);
    const options = [{ id: null, name: 'Nobody on this device' }, ...others].map(
      ({ id, name }) => ({
        label: name,
        isChosen: id === victim,
        move: aimAt(roll, id),
      }),
    );
    return offered(
      others.length > 0 && { kind: 'choice', label: 'It lands on', isLong: true, options },
      bonusStep((notation) => addBonus(roll, notation)),
    );
  }

  return {
    is: rolls.is,
    steps,
    parse: rolls.parse,
    deal,
    /** Rolls an attack's damage, once. It is undone if the attack is. */
    after: (attack: RollRef, plan: (context: ActionContext) => Dealing): Action => ({
      actor: attack.actor,
      thread: attack.thread,
      run: (context) => {
        if (context.dependents.length > 0) refuse('That attack has already dealt its damage.');
        return deal(context, plan(context), [attack.thread]);
      },
    }),
    moves: [aimAt, addBonus],
  };
}
