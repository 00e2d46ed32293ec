import * as v from 'valibot';
import type { Intent, SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import { drop, facesOf, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { defineRoll, type Payouts, type Roll } from '@/rules/core/roll/roll';
import { formatTerms } from '@/rules/core/sheet/derived';
import { many, maybe, namedSchema } from '@/rules/core/sheet/schema';
import { rulingsUsed } from '@/rules/core/table/rulings';
import { capitalise } from '@/rules/core/words';
import { BENEFIT_FACTS } from '../character/benefits';
import { characters, rowOf, type Character } from '../character/character';
import { spendEsoteric } from '../character/esoterics';
import { rowForMiss } from '../character/miss-fortune';
import { putAspect } from '../gm/aspects';
import { BASE_TRACK, GLANCE_FACES, REFILLING, ZERO_DICE } from '../rulings';
import { achieve, prepare, takesSpotlight } from './achieve';
import { attackOn } from './attack';
import { choiceSchema, goalSchema, type Goal } from './goal';
import { meritsUsed, planCheck, planSchema, type Plan } from './plan';
import { discarded, judge, poolDice, withExpertise } from './pool';
import { restoringEffect } from './restore';
import type { Setup } from './setup';

const stateSchema = v.object({
  plan: planSchema,
  goal: goalSchema,
  spent: v.array(namedSchema),
  choice: maybe(choiceSchema),
  /** Made with spares. */
  aspects: many(v.string()),
});
export type Check = Roll<v.InferOutput<typeof stateSchema>>;

export function outcomeOf({ dice, state: { plan, aspects }, rulings }: Check) {
  const judged = judge(facesOf(dice), plan, rulings);
  const result = plan.drawn.includes('professional')
    ? 'hit'
    : withExpertise(judged.result, plan.drawn.includes('expert-tool'));
  return { ...judged, result, sparesLeft: judged.spareHits + judged.spareGlances - aspects.length };
}

/** Marks the dice that were cut. */
function afterCut({ dice, state }: Check): Die[] {
  const highest = dice.toSorted((a, b) => b.face - a.face);
  const cut = discarded(state.plan, dice.length);
  return dice.map((die) => (highest.indexOf(die) < cut ? drop(die) : die));
}

export const RESULT_TONES = { hit: 'triumph', glance: 'mixed', miss: 'bad' } as const;

function notesOn(check: Check): string[] {
  const { plan, goal } = check.state;
  const { result, spareHits, spareGlances } = outcomeOf(check);
  const effect = goal.type === 'restore' ? restoringEffect(plan, result) : plan.effect;
  return [
    check.dice.length > 0 && formatTerms(plan.sources),
    plan.cut > 0 && `cut ${plan.cut}`,
    ...plan.drawn.map((benefit) => BENEFIT_FACTS[benefit].name),
    result !== 'miss' && `${effect} effect`,
    result !== 'hit' && `${plan.position === 'none' ? 'no' : plan.position} trouble`,
    spareHits > 0 && plural(spareHits, 'spare hit'),
    spareGlances > 0 && plural(spareGlances, 'spare glance'),
  ].filter((note) => note !== false);
}

/** WG-3, WG-8: a miss loses the risked esoteric, and marks a notch. */
function missPayouts(pc: Character, { missUnder, risked }: Plan): Payouts {
  const row = rowForMiss(pc, missUnder);
  const lost = pc.esoterics.filter(({ id }) => id === risked?.id);
  return {
    notch: row ? [characters.on(pc).add(rowOf(row), 1)] : [],
    risk: lost.map((esoteric) => characters.on(pc).drop(esoteric, `${esoteric.name} lost`)),
  };
}

export const checks = defineRoll({
  id: 'witchgates/check',
  state: stateSchema,
  read: (check) => {
    const { result } = outcomeOf(check);
    return {
      dice: afterCut(check),
      outcome: result,
      tone: RESULT_TONES[result],
      verdict: check.state.plan.drawn.includes('professional')
        ? 'No check needed'
        : capitalise(result),
      notes: notesOn(check),
    };
  },
  awaits: (check) => {
    const { goal, choice } = check.state;
    return goal.type === 'craft' && !choice && outcomeOf(check).result !== 'hit' ? 'choice' : null;
  },
  attempt: (check, gameState) => {
    const { id, rulings, state } = check;
    const outcome = { ...state, itemId: id, result: outcomeOf(check).result, rulings };
    return state.goal.type === 'attack' ? attackOn(gameState, state.goal, outcome) : null;
  },
  isOneWay: true,
  followUpsNeed: ({ outcome }) => outcome === 'hit',
  payouts: (check, gameState) => {
    const { id, actor, rulings, state } = check;
    const pc = characters.get(gameState, actor);
    const { result } = outcomeOf(check);
    const aspects = state.aspects.map((name, at): [string, Intent[]] => [
      `aspect-${at}`,
      putAspect(gameState, actor, { id: `${id}:${at}`, name }),
    ]);
    return {
      ...(result === 'miss' && missPayouts(pc, state.plan)),
      goal: achieve(gameState, pc, state.goal, { ...state, itemId: id, result, rulings }),
      ...Object.fromEntries(aspects),
    };
  },
});

/** All that can be known, and refused, before the dice are thrown. */
export function previewCheck(gameState: SheetState, pc: Character, setup: Setup, goal: Goal) {
  const { title, spent } = prepare(gameState, pc, goal);
  const { plan, name, costs } = planCheck(gameState, pc, setup);
  const fuel = pc.merits
    .filter(({ id, fuelled }) => fuelled && meritsUsed(setup).includes(id))
    .map(() => setup.fuel);
  const used = [...spent.map(({ id }) => id), ...fuel, ...(plan.risked ? [plan.risked.id] : [])];
  if (unique(used).length < used.length) refuse('One esoteric cannot be put to two uses at once.');

  const applied = [
    GLANCE_FACES,
    ...(plan.size === 0 ? [ZERO_DICE] : []),
    ...(goal.type === 'craft' ? [BASE_TRACK] : []),
    ...(goal.type === 'restore' ? [REFILLING] : []),
  ];
  return {
    title: title ?? `${name} check`,
    plan,
    spent,
    costs: [...costs, ...spent.map(({ id }) => spendEsoteric(pc, id))],
    rulings: rulingsUsed(gameState, pc.id, applied),
  };
}

export const rollCheck = defineMove('roll-check', (id: SheetId, setup: Setup, goal: Goal) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const { title, plan, spent, costs, rulings } = previewCheck(context, pc, setup, goal);
    const specs = plan.drawn.includes('professional') ? [] : poolDice(plan, rulings);
    return checks.begin(context, {
      actor: id,
      title,
      rulings,
      state: { plan, goal, spent, choice: null, aspects: [] },
      dice: context.throwDice(specs),
      costs: takesSpotlight(goal) ? [...costs, characters.on(pc).add('actions', 1)] : costs,
    });
  },
}));
