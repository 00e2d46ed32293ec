import * as v from 'valibot';
import type { ActionContext, EntryDraft } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hitsOf, isWaiting, refuseIfWaiting, type Target } from '@/rules/core/attempt/attempt';
import { memberOf } from '@/rules/core/collections';
import { counted, facesOf, totalOf, withRole } from '@/rules/core/dice/dice';
import type { Formula } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { plain, sumOf } from '@/rules/core/numbers';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { Tone } from '@/rules/core/roll/roll-record';
import { integer } from '@/rules/core/sheet/schema';
import { capitalise, dotted } from '@/rules/core/words';
import { shakeOff } from './actions';
import { attempts, damageRolls } from './attempts';
import { creatureOf } from './creature';
import {
  criticalDice,
  criticalIn,
  criticalOf,
  keepPair,
  OUTCOMES,
  pairDice,
  type Critical,
  type Outcome,
} from './pairs';
import { judge, planCheck, planSchema, type Plan, type Setup } from './plan';

const stateSchema = v.object({ plan: planSchema, lateBonus: integer() });
export type Check = Roll<v.InferOutput<typeof stateSchema>>;

const kept = ({ dice }: Check, role: string) => counted(withRole(dice, role));

/** An attack succeeds if it hits anyone. */
function outcomeHeard(roll: Check): Outcome | null {
  const outcomes = roll.heard?.map(({ verdict }) => verdict?.outcome) ?? [];
  if (outcomes.includes('success')) return 'success';
  return outcomes.includes(undefined) ? null : (memberOf(OUTCOMES, outcomes[0]) ?? null);
}

function attemptIn(roll: Check) {
  const { targets, strike, counter } = roll.state.plan;
  const { total } = readCheck(roll);
  if (strike) return attempts.on(targets, { type: 'attack', total, inflicts: strike.inflicts });
  return (
    counter && attempts.on(targets, { type: 'opposed', total, ...counter, rulings: roll.rulings })
  );
}

export function readCheck(roll: Check) {
  const { plan } = roll.state;
  const pair = kept(roll, 'pair');
  const terms = [
    ...pair.map(({ face }) => ({ label: 'd10', value: face })),
    ...plan.terms,
    ...lateTerms(roll),
  ];
  const total = sumOf(terms);
  const against = plan.rival ? totalOf(kept(roll, 'rival')) + plan.rival.modifier : plan.threshold;
  const outcome = against === null ? outcomeHeard(roll) : judge(plan, total, against, roll.rulings);
  return { terms, total, against, outcome, critical: criticalOf(facesOf(pair), plan.critFloor) };
}

/** What an attack's damage would be, after a critical. */
export function damageAfter(roll: Check): Formula | null {
  const { strike } = roll.state.plan;
  const { outcome, critical } = readCheck(roll);
  if (!strike || outcome === 'failure' || isWaiting(roll)) return null;
  const dice = strike.damage.dice
    .map(({ count, sides }) => ({ count: criticalDice(count, critical, roll.rulings), sides }))
    .filter(({ count }) => count > 0);
  return { dice, flat: strike.damage.flat };
}

const WORDS = {
  attack: { success: 'Hit', failure: 'Miss', tie: '' },
  opposed: { success: 'Wins', failure: 'Loses', tie: 'A tie: nothing changes' },
  check: { success: 'Success', failure: 'Failure', tie: '' },
};

const CRITICAL_NOTES = {
  attack: { success: 'A hit doubles its damage dice', failure: 'A hit halves its damage dice' },
  check: {
    success: 'The Overseer names the best outcome',
    failure: 'Something goes notably wrong',
  },
};

function toneOf(outcome: Outcome | null, critical: Critical): Tone {
  if (outcome === null) return 'neutral';
  if (outcome === 'tie') return 'poor';
  if (outcome === 'failure') return critical === 'success' ? 'mixed' : 'bad';
  return critical === null ? 'good' : critical === 'success' ? 'triumph' : 'mixed';
}

export const checks = defineRoll({
  id: 'check',
  state: stateSchema,
  read: (roll) => {
    const { kind, lean, rival } = roll.state.plan;
    const { terms, total, against, outcome, critical } = readCheck(roll);
    const words = WORDS[kind === 'attack' || kind === 'opposed' ? kind : 'check'];
    const mark = kind === 'opposed' ? (rival?.name ?? 'Theirs') : kind === 'attack' ? 'HT' : 'DT';
    const theirs = criticalIn(withRole(roll.dice, 'rival'));
    const isFumbledMiss = critical === 'failure' && outcome === 'failure';
    const notes = [
      against !== null && `${mark} ${plain(against)}`,
      lean !== 'even' &&
        `${capitalise(lean)}: the ${lean === 'edge' ? 'higher' : 'lower'} pair counts`,
      critical && CRITICAL_NOTES[isFumbledMiss || kind !== 'attack' ? 'check' : kind][critical],
    ].filter((note) => typeof note === 'string');
    const verdict =
      dotted(
        outcome && words[outcome],
        critical && `Critical ${critical}`,
        theirs && `Their critical ${theirs}`,
      ) || 'rolled';
    return { terms, total, outcome, verdict, notes, tone: toneOf(outcome, critical) };
  },
  attempt: attemptIn,
  followUpsNeed: ({ outcome }) => outcome === 'failure',
  payouts: (roll, gameState) => ({
    status:
      readCheck(roll).outcome === 'success'
        ? shakeOff(gameState, creatureOf(gameState, roll.actor), roll.state.plan.shaking)
        : [],
  }),
});

export function beginCheck(context: ActionContext, id: SheetId, setup: Setup): EntryDraft[] {
  const { plan, ...start } = planCheck(context, creatureOf(context, id), setup);
  const { lean, rival, critFloor } = plan;

  const thrown = context.throwDice([
    ...pairDice(lean, 'pair'),
    ...(rival ? pairDice(rival.lean, 'rival', rival.name) : []),
  ]);
  const dice = [
    ...keepPair(withRole(thrown, 'pair'), lean, critFloor),
    ...keepPair(withRole(thrown, 'rival'), rival?.lean ?? 'even'),
  ];
  return checks.begin(context, {
    ...start,
    actor: id,
    state: { plan, lateBonus: 0 },
    dice,
  });
}

export const rollCheck = defineMove('roll-check', (id: SheetId, setup: Setup) => ({
  actor: id,
  run: (context) => beginCheck(context, id, setup),
}));

/** For a threshold, or the other side's total, that is told after the throw. */
export const setThreshold = defineRollMove('set-threshold', (record, threshold: number) =>
  checks.change(record, ({ state }) => ({
    state: { ...state, plan: { ...state.plan, threshold } },
  })),
);

export const aimCheck = defineRollMove('aim-check', (record, target: Target) =>
  checks.change(record, ({ state }) => ({
    state: { ...state, plan: { ...state.plan, targets: [target] } },
  })),
);

export const addBonus = defineRollMove('add-check-bonus', (record, notation: string) =>
  checks.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);

export function blowOf(
  { damage, type, victim, isUnwieldy }: NonNullable<Plan['strike']>,
  targets: Target[],
) {
  return { formula: damage, kind: type, victim, targets, halvedBy: isUnwieldy ? 'Unwieldy' : null };
}

export const rollDamage = defineRollMove('roll-damage', (attack) =>
  damageRolls.after(attack, (context) => {
    const roll = checks.get(context, attack.id);
    const { strike } = roll.state.plan;
    refuseIfWaiting(roll);
    const damage = damageAfter(roll);
    if (!strike || !damage) refuse('That attack did not hit.');
    return {
      actor: roll.actor,
      title: `${strike.name} damage`,
      blow: blowOf({ ...strike, damage }, hitsOf(roll)),
    };
  }),
);
