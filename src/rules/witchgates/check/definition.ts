import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import type { SheetId } from '@/rules/core/ids';
import type { Forecast, Recent, RollDefinition } from '@/rules/core/roll/definition';
import { capitalise, dotted } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import { isOut } from '../character/merits';
import { previewCheck, RESULT_TONES, rollCheck } from './check';
import { goalOf, goalSchema, type Goal } from './goal';
import { nextSteps, type TroubleForm } from './next-steps';
import type { Plan } from './plan';
import { poolOdds, RESULTS } from './pool';
import { describeCost } from './price';
import { amountRestored } from './restore';
import { setupOf, setupSchema, type Basis } from './setup';
import { tidyGoal, tidySetup } from './tidy';

export const MODES = ['check', 'attack', 'craft', 'restore', 'acquire'] as const;
export type Mode = (typeof MODES)[number];

const schema = v.object({
  setup: v.optional(setupSchema, {}),
  goal: v.optional(goalSchema, { type: 'act' }),
});

/** The dice of a check, and what it is for. */
export type CheckSetup = v.InferOutput<typeof schema>;

export const modeOf = (goal: Goal): Mode => MODES.find((mode) => mode === goal.type) ?? 'check';

const goalFor = (mode: Mode) => goalOf({ type: mode === 'check' ? 'act' : mode });

/** The likeliest names first. */
const LIKELY_SKILLS: Partial<Record<Mode, RegExp[]>> = {
  attack: [/fight|brawl|melee|shoot|blade|\barch|combat/i],
  craft: [/craft|tinker|smith|brew/i],
  restore: [/mend|heal|medic|repair/i, /craft/i],
  acquire: [/forag|search|scaveng|barter/i],
};

/** Skill names are free text, so this is only a guess at what to preselect: the best of those that may fit. */
function likelyBasis(pc: Character, mode: Mode): Basis | undefined {
  const bestFirst = pc.skills
    .filter(({ kind }) => kind === 'skill')
    .toSorted((a, b) => b.level - a.level);
  const [skill] = (LIKELY_SKILLS[mode] ?? []).flatMap((likely) =>
    bestFirst.filter(({ name }) => likely.test(name)),
  );
  return skill && { type: 'skill', id: skill.id };
}

/** WG-23 */
export const KEEPING_CONCENTRATION: CheckSetup = {
  goal: { type: 'concentrate' },
  setup: setupOf({ basis: { type: 'attribute', attribute: 'resolve' } }),
};

function suggest(
  gameState: SheetState,
  id: SheetId,
  mode: Mode,
  { current, last }: Recent<CheckSetup>,
): CheckSetup {
  const setup = current?.setup ?? setupOf({});
  const usual = last?.setup.basis ?? likelyBasis(characters.get(gameState, id), mode);
  const basis = mode === 'check' && current ? setup.basis : (usual ?? setup.basis);
  return { goal: goalFor(mode), setup: { ...setup, basis } };
}

function tidy(gameState: SheetState, id: SheetId, given: CheckSetup): CheckSetup {
  const pc = characters.get(gameState, id);
  const goal = tidyGoal(gameState, pc, given.goal);
  return { goal, setup: tidySetup(gameState, pc, given.setup, goal) };
}

function noteOn(pc: Character, goal: Goal, plan: Plan): string | undefined {
  if (goal.type === 'restore')
    return `A glance clears ${amountRestored(plan, 'glance')}, and a hit ${amountRestored(plan, 'hit')}.`;
  return goal.type === 'act' && isOut(pc)
    ? `${pc.name} is out of the scene, with every merit full.`
    : undefined;
}

function plan(gameState: SheetState, id: SheetId, { setup, goal }: CheckSetup): Forecast {
  const pc = characters.get(gameState, id);
  const { plan, spent, rulings } = previewCheck(gameState, pc, setup, goal);
  const cost = describeCost(pc, setup, plan, spent);
  if (plan.drawn.includes('professional'))
    return { verb: 'Do it', cost, note: 'Professional: this needs no check.' };
  const chances = poolOdds(plan, rulings, plan.drawn.includes('expert-tool'));
  const slices = RESULTS.map((result) => ({
    label: capitalise(result),
    tone: RESULT_TONES[result],
    chance: chances[result],
  }));
  return {
    dice: dotted(`${plan.size}d6`, plan.cut > 0 && `cut ${plan.cut}`),
    cost,
    note: noteOn(pc, goal, plan),
    odds: { chance: 1 - chances.miss, caption: 'to succeed', slices },
  };
}

export const definition: RollDefinition<CheckSetup, Mode, TroubleForm> = {
  schema,
  modes: MODES,
  modeOf: ({ goal }) => modeOf(goal),
  suggest,
  tidy,
  plan,
  roll: (id, { setup, goal }) => rollCheck(id, setup, goal),
  keep: ({ setup, goal }) => ({
    goal: goal.type === 'attack' ? { ...goal, sideEffect: '' } : goalFor(modeOf(goal)),
    setup: setupOf({ basis: setup.basis }),
  }),
  steps: nextSteps,
};
