import { action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { combatOf, requireCombat } from '@/rules/core/table/combat';
import {
  combatantOf,
  combatants,
  featRanks,
  requireAble,
  type Combatant,
  type CombatantValues,
} from './combatant';
import { gainDice, loseDice } from './pool';

export const PLANNING_DC = 15;
const PLAN_ROUNDS = 3;

/** CD-12: 1 Bonus, and one more for each 5 by which the check was made, to 3. */
export const planBonuses = ({ plan }: CombatantValues) =>
  plan ? Math.min(3, 1 + Math.floor((plan.total - PLANNING_DC) / 5)) : 0;

/** CD-12: made by 5 or more, it leaves foes Flat-Footed to the planners in its first round. */
export const catchesFoesOut = (gameState: SheetState, who: Combatant) =>
  planBonuses(who) >= 2 && who.plan?.round === combatOf(gameState, who.id).round;

/** CD-13. */
export const masterPlanDice = (total: number) =>
  [20, 25, 30].filter((from) => total >= from).length;

/** CD-12. */
export const alliesCovered = ({ abilities }: CombatantValues) =>
  Math.max(0, abilities.intelligence);

export const lastRoundOf = (plan: { round: number }) => plan.round + PLAN_ROUNDS - 1;

export const launchPlan = defineMove('launch-plan', (id: SheetId, allies: readonly SheetId[]) =>
  action(id, 'feature', (context) => {
    const planner = combatantOf(context, id);
    requireAble(planner);
    const { round } = requireCombat(context, id, 'A plan is launched in combat, and none is on.');
    const total = planner.readiedPlan ?? refuse(`${planner.name} has no plan ready.`);
    const covered = alliesCovered(planner);
    if (allies.length > covered)
      refuse(
        `The plan covers ${plural(covered, 'ally', 'allies')}: one for each point of Intelligence.`,
      );

    const plan = { total, round };
    const count = featRanks(planner, 'Master Plan') > 0 ? masterPlanDice(total) : 0;
    const bonuses = plural(planBonuses({ ...planner, plan }), 'Bonus', 'Bonuses');
    const benefits = [planner, ...allies.map((ally) => combatantOf(context, ally))].flatMap(
      (who) => [
        combatants.on(who).set('plan', plan, `${bonuses} on skills to round ${lastRoundOf(plan)}`),
        ...(count > 0
          ? [gainDice(context, who, count), combatants.on(who).add('lapsingDice', count)]
          : []),
      ],
    );
    const foes = planBonuses({ ...planner, plan }) >= 2 ? 'Flat-Footed' : 'Off-Balance';
    return {
      title: `Launched a plan: foes are ${foes} to it this round`,
      intents: [combatants.on(planner).set('readiedPlan', null), ...benefits],
    };
  }),
);

export function lapsePlan(who: Combatant, round: number): SheetEffect[] {
  if (!who.plan || round <= lastRoundOf(who.plan)) return [];
  return [
    combatants.on(who).set('plan', null, 'The plan has run out'),
    ...loseDice(who, who.lapsingDice.value),
  ];
}
