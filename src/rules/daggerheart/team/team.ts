import * as v from 'valibot';
import {
  inTurn,
  type ActionContext,
  type EntryDraft,
  type GameState,
} from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { childrenOf, defineRoll } from '@/rules/core/roll/roll';
import type { RollRef } from '@/rules/core/roll/roll-record';
import { actionVerdict, reactionVerdict } from '../roll/aim';
import { SIDES } from '../roll/duality';
import { dualityRolls } from '../roll/duality-roll';
import type { Ally } from '../roll/roll-plan';

// What group rolls and Tag Teams share: a parent that collects one child roll from each member.

export const reportSchema = v.variant('type', [
  v.object({ type: v.literal('reaction'), success: v.boolean() }),
  v.object({ type: v.literal('action'), total: v.number(), side: v.picklist(SIDES) }),
]);
export type Report = v.InferOutput<typeof reportSchema>;

/** A result typed in from what a friend says. */
export const reportedRolls = defineRoll({
  id: 'reported',
  state: v.object({ member: v.number(), report: reportSchema }),
  read: ({ state: { report } }) => {
    if (report.type === 'reaction')
      return reactionVerdict({ side: 'hope', success: report.success });
    const success = report.side === 'critical' ? true : null;
    return { ...actionVerdict({ side: report.side, success }), total: report.total };
  },
});

const memberSchema = v.object({ member: v.nullable(v.number()) });

export const rollOfMember = (gameState: GameState, parent: { id: string }, member: number) =>
  childrenOf(gameState, parent).find(
    (child) => v.parse(memberSchema, child.state).member === member,
  );

/** The member whose roll is wanted, checked against what has already come in. */
export function requireTurn(
  context: ActionContext,
  parent: RollRef,
  members: Ally[],
  member: number,
): Ally {
  const ally = members[member] ?? refuse('Nobody of that name is in this roll.');
  if (rollOfMember(context, parent, member)) refuse(`${ally.name} has already rolled.`);
  return ally;
}

export const requireOnDevice = ({ id, name }: Ally) =>
  id ?? refuse(`${name} is not on this device. Type their result in.`);

export function beginReport(
  context: ActionContext,
  parent: RollRef,
  ally: Ally,
  member: number,
  report: Report,
) {
  return reportedRolls.begin(context, {
    actor: ally.id ?? parent.actor,
    who: ally.name,
    title: 'Told result',
    parent,
    state: { member, report },
  });
}

/** Once the team moves on, its members' rerolls are passed up. */
export function settleChildren(context: ActionContext, parent: RollRef): EntryDraft[] {
  const open = childrenOf(context, parent).filter(({ stage }) => stage !== 'settled');
  return inTurn(
    context,
    ...open.map((child) => (now: ActionContext) => dualityRolls.settle(now, child)),
  );
}
