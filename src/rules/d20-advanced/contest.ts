import * as v from 'valibot';
import { tell, type SheetState } from '@/rules/core/action/action';
import { hasHit, targetSchema } from '@/rules/core/attempt/attempt';
import { counted, withRole } from '@/rules/core/dice/dice';
import { certain, combine, mapOdds, type Distribution } from '@/rules/core/dice/odds';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { plain, signed, sumOf } from '@/rules/core/numbers';
import { lateTerms } from '@/rules/core/roll/late-bonus';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { Tone } from '@/rules/core/roll/roll-record';
import { flag, integer, many, maybe, termSchema, text } from '@/rules/core/sheet/schema';
import { capitalise, dotted, listed } from '@/rules/core/words';
import { attempts } from './attempts';
import { characters, combatantOf, combatants, findCombatant } from './combatant';
import { decidedByDie, judgeTotals, suffer } from './harm';
import { ABILITIES, RESISTANCES } from './terms';

// Every d20 roll has two sides: one that rolls, and a DC or a Resistance. Either can be rerolled.

const sideSchema = v.object({
  /** Null for someone whose sheet is not on this device. */
  id: maybe(sheetIdSchema),
  name: text(),
  /** The d20 that counts, or a Resistance's 10. Null for a total that was typed in. */
  natural: maybe(v.number()),
  terms: many(termSchema),
  /** Its Combat Dice before this roll's harm took any. */
  pool: integer(),
  /** CD-8: one use for each character on each roll. */
  hasSpent: flag(),
});
export type Side = v.InferOutput<typeof sideSchema>;
export const sideOf = (given: v.InferInput<typeof sideSchema>) => v.parse(sideSchema, given);

export const SIDES = ['active', 'passive'] as const;
export type SideName = (typeof SIDES)[number];

const contestSchema = v.object({
  use: v.picklist(['check', 'attack', 'effect', 'plan']),
  /** The ability or Resistance that the actor used, in a check or in resisting. */
  basis: maybe(v.picklist([...ABILITIES, ...RESISTANCES])),
  active: sideSchema,
  /** Null until the GM names a DC. */
  passive: maybe(sideSchema),
  resistance: maybe(v.picklist(RESISTANCES)),
  /** What an attack leads to. */
  followUp: maybe(
    v.object({ name: v.string(), terms: many(termSchema), resistance: v.picklist(RESISTANCES) }),
  ),
  /** Those whose owners meet it with a Resistance. It then has no passive side of its own. */
  targets: many(targetSchema),
  catchesOut: flag(),
  meetsHeroDice: flag(),
  /** The actor is the one who resists, so a failure is good news. */
  isResisting: flag(),
  notes: many(v.string()),
  lateBonus: integer(),
});
export type Contest = v.InferOutput<typeof contestSchema>;
export const contestOf = (given: v.InferInput<typeof contestSchema>) =>
  v.parse(contestSchema, given);

const NO_HARM: string[] = [];

export const totalFor = ({ natural, terms }: Side) => (natural ?? 0) + sumOf(terms);

/** Null while there is no DC, unless the die alone decides. */
export function judge(
  { use, active, passive, resistance }: Contest,
  rulings: Record<string, string>,
) {
  const thrown = { use, resistance, total: totalFor(active), natural: active.natural };
  const succeeds = decidedByDie(thrown);
  if (succeeds !== null) return { succeeds, margin: null, rungs: NO_HARM };
  return passive && judgeTotals(thrown, totalFor(passive), rulings);
}

export const withNatural = (contest: Contest, side: SideName, natural: number): Contest => {
  const before = contest[side];
  return before ? { ...contest, [side]: { ...before, natural } } : contest;
};

/** The chance that the rolling side succeeds, as the die of one side or both varies. */
export function successChance(
  contest: Contest,
  naturals: Partial<Record<SideName, Distribution>>,
  rulings: Record<string, string>,
): number | null {
  if (!contest.passive) return null;
  const vary = (cases: Distribution<Contest>, side: SideName) => {
    const faces = naturals[side];
    return faces ? combine(cases, faces, (each, face) => withNatural(each, side, face)) : cases;
  };
  const outcomes = mapOdds(
    SIDES.reduce(vary, certain(contest)),
    (each) => judge(each, rulings)?.succeeds,
  );
  return outcomes.get(true) ?? 0;
}

/** A late bonus belongs to whoever made the roll. */
export function withBonuses(roll: Roll<Contest>): Contest {
  const side = roll.state.isResisting ? 'passive' : 'active';
  const own = roll.state[side];
  return own
    ? { ...roll.state, [side]: { ...own, terms: [...own.terms, ...lateTerms(roll)] } }
    : roll.state;
}

export function verdictOf(contest: Contest, result: ReturnType<typeof judge>): string {
  if (!result)
    return contest.targets.length > 0
      ? `against ${capitalise(contest.resistance ?? '')}`
      : 'rolled';
  const { succeeds, rungs, margin } = result;
  if (contest.use === 'attack') {
    if (!succeeds) return 'Miss';
    return contest.active.natural === 20 ? 'Hit, with a natural 20' : 'Hit';
  }
  if (contest.use === 'effect')
    return succeeds
      ? listed(rungs) || (margin === null ? 'Takes effect' : `Takes effect, by ${margin}`)
      : 'Resisted';
  return succeeds ? 'Success' : 'Failure';
}

function resultHeard(roll: Roll<Contest>): ReturnType<typeof judge> {
  const isSpoken = roll.state.use === 'effect' && roll.heard?.every((each) => each.isSpoken);
  const succeeds = isSpoken ? null : hasHit(roll);
  return succeeds === null ? null : { succeeds, margin: null, rungs: NO_HARM };
}

function attemptIn(roll: Roll<Contest>) {
  const { use, active, resistance, targets, catchesOut, meetsHeroDice } = withBonuses(roll);
  if (!resistance || (use !== 'attack' && use !== 'effect')) return null;
  const thrown = { total: totalFor(active), natural: active.natural, rulings: roll.rulings };
  return attempts.on(targets, {
    use,
    ...thrown,
    resistance,
    catchesOut,
    meetsHeroDice,
    isInCombat: roll.encounter !== undefined,
  });
}

function read(roll: Roll<Contest>, gameState: SheetState) {
  const contest = withBonuses(roll);
  const { active, passive, resistance, isResisting } = contest;
  const result = contest.targets.length > 0 ? resultHeard(roll) : judge(contest, roll.rulings);
  const [own, other] = isResisting && passive ? [passive, active] : [active, passive];
  const isResistanceRolled = counted(withRole(roll.dice, 'passive')).length > 0;
  const isRolled = !isResisting || isResistanceRolled;
  const terms = [{ label: isRolled ? 'd20' : 'Base', value: own.natural ?? 0 }, ...own.terms];
  const against = isResisting ? 'their roll of' : capitalise(resistance ?? 'DC');
  const workings =
    other && (other.hasSpent || (!isResisting && isResistanceRolled))
      ? ` (${other.natural} ${signed(sumOf(other.terms))})`
      : '';
  const comparison =
    other &&
    dotted(
      `Against ${other.name && !isResisting ? `${other.name}’s ` : ''}${against} ${plain(totalFor(other))}${workings}`,
      contest.use === 'effect' && result?.margin != null && `margin ${plain(result.margin)}`,
    );
  const isAgainstParty =
    isResisting ||
    (contest.use === 'effect' && contest.targets.some(({ id }) => characters.find(gameState, id)));
  const tone: Tone = result ? (result.succeeds === isAgainstParty ? 'bad' : 'good') : 'neutral';
  return {
    terms,
    total: totalFor(own),
    tone,
    outcome: result && (result.succeeds ? 'success' : 'failure'),
    verdict: verdictOf(contest, result),
    notes: [...(comparison ? [comparison] : []), ...contest.notes],
  };
}

export const contests = defineRoll({
  id: 'contest',
  state: contestSchema,
  read,
  attempt: attemptIn,
  followUpsNeed: ({ outcome, state }) => [
    outcome === 'failure',
    v.parse(contestSchema, state).active.natural === 20,
  ],
  payouts: (roll, gameState) => {
    const contest = withBonuses(roll);
    const { succeeds = false, rungs = [] } = judge(contest, roll.rulings) ?? {};
    const target = findCombatant(gameState, contest.passive?.id ?? null);
    const told = rungs.length > 0 ? [tell(contest.passive?.name || 'the GM', listed(rungs))] : [];
    const planner = combatants.on(combatantOf(gameState, roll.actor));
    const isPlanned = contest.use === 'plan' && succeeds;
    return {
      harm: target ? suffer(target, rungs) : told,
      plan: isPlanned
        ? [planner.set('readiedPlan', totalFor(contest.active), 'A plan is ready')]
        : [],
    };
  },
});
