import * as v from 'valibot';
import { inTurn, type GameState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { signed, sum } from '@/rules/core/numbers';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { RollRecord, RollRef } from '@/rules/core/roll/roll-record';
import { characters } from '../character/character';
import { requireAble } from '../character/conditions';
import { beginDuality } from '../roll/begin-duality';
import { allySchema, type Ally, type Setup } from '../roll/roll-plan';
import { beginReport, requireOnDevice, requireTurn, rollOfMember, settleChildren } from './team';

const stateSchema = v.object({ supporters: v.array(allySchema), led: v.boolean() });
type GroupRoll = Roll<v.InferOutput<typeof stateSchema>>;

/** DH-17: +1 for a success, a critical included, and −1 for a failure. Null while it is not known. */
export function supportFrom(child: RollRecord | undefined): number | null {
  if (!child?.outcome) return null;
  return child.outcome === 'failure' ? -1 : 1;
}

const supportsOf = (gameState: GameState, group: GroupRoll) =>
  group.state.supporters.map((_, member) => supportFrom(rollOfMember(gameState, group, member)));

export const netSupport = (gameState: GameState, group: GroupRoll) =>
  sum(supportsOf(gameState, group).map((support) => support ?? 0));

/** The first supporter whose result is not in, or -1 when it is the leader's turn. */
export const nextSupporter = (gameState: GameState, group: GroupRoll) =>
  supportsOf(gameState, group).indexOf(null);

export const groupRolls = defineRoll({
  id: 'group',
  state: stateSchema,
  read: (roll, gameState) => ({
    verdict: roll.state.led
      ? `Support ${signed(netSupport(gameState, roll))}`
      : 'Gathering support',
  }),
  awaits: ({ state }) => (state.led ? null : 'rolls'),
});

export const startGroupRoll = defineMove('start-group-roll', (id: SheetId, supporters: Ally[]) => ({
  actor: id,
  run: (context) => {
    const leader = characters.get(context, id);
    if (supporters.length === 0) refuse('A group roll needs at least one supporter.');
    if (supporters.some((ally) => ally.id === id))
      refuse(`${leader.name} cannot both lead and support.`);
    const members = supporters.flatMap((ally) => characters.find(context, ally.id) ?? []);
    [leader, ...members].forEach(requireAble);
    return groupRolls.begin(context, {
      actor: id,
      title: 'Group roll',
      state: { supporters, led: false },
    });
  },
}));

const supportersOf = (gameState: GameState, group: RollRef) =>
  groupRolls.get(gameState, group.id).state.supporters;

export const supportGroup = defineMove(
  'support-group',
  (group: RollRecord, member: number, setup: Setup) => ({
    actor: groupRolls.parse(group).state.supporters[member]?.id ?? group.actor,
    thread: group.thread,
    run: (context) => {
      const id = requireOnDevice(requireTurn(context, group, supportersOf(context, group), member));
      return beginDuality(context, id, { ...setup, reaction: true }, { parent: group, member });
    },
  }),
);

export const reportSupport = defineRollMove(
  'report-support',
  (group, member: number, success: boolean) => ({
    actor: group.actor,
    thread: group.thread,
    run: (context) => {
      const ally = requireTurn(context, group, supportersOf(context, group), member);
      return beginReport(context, group, ally, member, { type: 'reaction', success });
    },
  }),
);

/** Only the leader's roll is an action roll, so only it yields Hope or Fear. */
export const leadGroup = defineRollMove('lead-group', (record, setup: Setup) => ({
  actor: record.actor,
  thread: record.thread,
  run: (context) => {
    const group = groupRolls.get(context, record.id);
    if (group.state.led) refuse(`${group.who} has already rolled.`);
    const waiting = group.state.supporters[nextSupporter(context, group)];
    if (waiting) refuse(`${waiting.name}’s result is not in yet.`);
    const joining = { parent: record, support: netSupport(context, group) };
    return inTurn(
      context,
      (now) => settleChildren(now, record),
      (now) => groupRolls.step(now, group.id, ({ state }) => ({ state: { ...state, led: true } })),
      (now) => beginDuality(now, group.actor, { ...setup, reaction: false }, joining),
    );
  },
}));
