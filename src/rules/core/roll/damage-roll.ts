import * as v from 'valibot';
import type { Action, ActionContext, Intent, SheetState } from '../action/action';
import { defineRollMove } from '../action/move';
import { refuse } from '../action/refusal';
import { targetSchema, type Target } from '../attempt/attempt';
import type { Declaration } from '../attempt/resolver';
import { diceFor, formulaSchema, termsFor } from '../dice/notation';
import { sheetIdSchema } from '../id-schemas';
import type { SheetId, ThreadId } from '../ids';
import { nonZero, sumOf, type Term } from '../numbers';
import { integer, many, maybe, termSchema, text } from '../sheet/schema';
import { nameOf } from '../sheet/sheet';
import type { Batch } from '../table/turns';
import { lateTerms, withLateBonus } from './late-bonus';
import { bonusStep, type NextStep } from './next-step';
import { defineRoll, type Roll } from './roll';
import type { RollRecord, RollRef } from './roll-record';

// Damage dice that are summed, and land on every target alike.

const blowEntries = {
  formula: formulaSchema,
  bonuses: many(termSchema),
  /** Why the sum is halved, if it is. */
  halvedBy: maybe(v.string()),
  targets: many(targetSchema),
  /** A roll from before attempts names its targets by id alone. */
  victim: maybe(sheetIdSchema),
  others: many(sheetIdSchema),
  /** The game's own word for what kind of damage it is. */
  kind: text(),
  notes: many(v.string()),

  lateBonus: integer(),
};
const blowSchema = v.object(blowEntries);
type DamageState = v.InferOutput<typeof blowSchema>;

interface Dealing {
  actor: SheetId;
  title: string;
  blow: v.InferInput<typeof blowSchema>;
  /** Every die shows its top face, and none is thrown. */
  isMaximum?: boolean;
  costs?: Intent[];
  parent?: Batch;
}

function termsOf(roll: Roll<DamageState>): Term[] {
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

function targetsIn({ sheets }: SheetState, { targets, victim, others }: DamageState): Target[] {
  const earlier = [victim, ...others].flatMap((id) => (id && sheets.get(id)) ?? []);
  return [...targets, ...earlier.map((sheet) => ({ id: sheet.id, name: nameOf(sheet) }))];
}

export function defineDamage(
  attemptOn: (targets: Target[], amount: number, kind: string) => Declaration | null,
) {
  const rolls = defineRoll<DamageState>({
    id: 'damage',
    state: blowSchema,
    read: (roll) => {
      const terms = termsOf(roll);
      const { kind, notes } = roll.state;
      return { terms, total: sumOf(terms), verdict: `${kind} damage`.trim().toLowerCase(), notes };
    },
    attempt: (roll, gameState) =>
      attemptOn(targetsIn(gameState, roll.state), sumOf(termsOf(roll)), roll.state.kind),
    isOneWay: true,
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

  const addBonus = defineRollMove('add-damage-bonus', (roll, notation: string) =>
    rolls.change(roll, (current, context) => withLateBonus(current, context, notation)),
  );

  return {
    is: rolls.is,
    steps: (roll: RollRecord): NextStep[] => [bonusStep((notation) => addBonus(roll, notation))],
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
    moves: [addBonus],
  };
}
