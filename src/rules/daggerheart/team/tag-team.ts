import * as v from 'valibot';
import { inTurn, type GameState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { sumOf } from '@/rules/core/numbers';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { childrenOf, defineRoll, type Payouts, type Roll } from '@/rules/core/roll/roll';
import type { RollRecord, RollRef } from '@/rules/core/roll/roll-record';
import { isFull } from '@/rules/core/sheet/sheet';
import { ruled, rulingsUsed } from '@/rules/core/table/rulings';
import { payHope } from '../abilities/costs';
import { hasModifier } from '../abilities/in-play';
import { characters, type Character } from '../character/character';
import { requireAble } from '../character/conditions';
import { tableOf } from '../gm/table';
import { attackOn } from '../harm/attempts';
import {
  actionVerdict,
  aimSchema,
  damageNeeds,
  judge,
  NO_AIM,
  targetNotes,
  type Aim,
  type Thrown,
} from '../roll/aim';
import { beginDuality } from '../roll/begin-duality';
import { SIDES } from '../roll/duality';
import { dualityRolls, judgeDuality, rewardsInTeam, spellRewards } from '../roll/duality-roll';
import { fearRewards, hopeInstructions, hopeRewards, tableRewards } from '../roll/rewards';
import { allySchema, type Ally, type Setup } from '../roll/roll-plan';
import { TAG_TEAM_FEAR } from '../rulings';
import {
  beginReport,
  reportedRolls,
  requireOnDevice,
  requireTurn,
  rollOfMember,
  settleChildren,
} from './team';

/** DH-18 */
export const TAG_TEAM_HOPE = 3;

const stateSchema = v.object({
  /** The initiator first. */
  members: v.array(allySchema),
  chosen: v.nullable(v.object({ name: v.string(), side: v.picklist(SIDES), total: v.number() })),
  aim: aimSchema,
  lateBonus: v.number(),
});
export type TagTeam = Roll<v.InferOutput<typeof stateSchema>>;

const termsOf = (team: TagTeam, { name, total }: { name: string; total: number }) => [
  { label: `${name}’s roll`, value: total },
  ...lateTerms(team),
];

export function judgeTagTeam(team: TagTeam) {
  const { chosen, aim } = team.state;
  return chosen && judge({ side: chosen.side, total: sumOf(termsOf(team, chosen)) }, aim, team);
}

export const thrownRollsOf = (gameState: GameState, team: { id: string }) =>
  childrenOf(gameState, team).filter(dualityRolls.is).map(dualityRolls.parse);

/** The chosen roll stands for both, and is one action roll for countdowns. */
function payouts(team: TagTeam, gameState: GameState): Payouts {
  const judged = judgeTagTeam(team);
  if (!judged) return {};
  const { members } = team.state;
  const initiator = characters.get(gameState, team.actor);
  const fear = ruled(TAG_TEAM_FEAR, team.rulings) === 'each' ? members.length : 1;
  const hope = members.flatMap(({ id, name }) => {
    const pc = characters.find(gameState, id);
    return pc ? hopeRewards(pc, judged.side) : hopeInstructions(name, judged.side);
  });
  return {
    resources: [...hope, ...fearRewards(gameState, initiator, judged.side, fear)],
    features: thrownRollsOf(gameState, team).flatMap((roll) =>
      rewardsInTeam(gameState, roll, judged),
    ),
    table: tableRewards(tableOf(gameState, initiator), judged),
    spell: thrownRollsOf(gameState, team).flatMap((roll) =>
      spellRewards(gameState, roll, judged.success),
    ),
  };
}

export const tagTeams = defineRoll({
  id: 'tag-team',
  state: stateSchema,
  read: (team, gameState) => {
    const judged = judgeTagTeam(team);
    if (!judged || !team.state.chosen) return { verdict: 'Both roll, then choose one' };
    const isAttack = thrownRollsOf(gameState, team).some(({ state }) => state.strike);
    const terms = termsOf(team, team.state.chosen);
    return {
      ...actionVerdict(judged),
      terms,
      total: judged.total,
      notes: targetNotes(judged, isAttack),
    };
  },
  awaits: ({ state }) => (state.chosen ? null : 'rolls'),
  attempt: (team) => {
    const judged = judgeTagTeam(team);
    return judged && attackOn(team.state.aim.foes, judged);
  },
  followUpsNeed: damageNeeds,
  payouts,
});

/** The initiator pays, and can do so once per game session. Joining is free. */
export function tagTeamCosts(pc: Character, partner?: Character) {
  requireAble(pc);
  if (partner) requireAble(partner);
  const hope = TAG_TEAM_HOPE - Number(partner !== undefined && hasModifier(partner, 'tag-team'));
  if (isFull(pc.tagTeams)) refuse(`${pc.name} has already started a Tag Team this session.`);
  return [...payHope(pc, hope, 'Tag Team'), characters.on(pc).pay('tagTeams', 1)];
}

export const startTagTeam = defineMove('start-tag-team', (id: SheetId, partner: Ally) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    if (partner.id === id) refuse('A Tag Team takes two different characters.');
    return tagTeams.begin(context, {
      actor: id,
      title: `Tag Team with ${partner.name}`,
      costs: tagTeamCosts(pc, characters.find(context, partner.id)),
      rulings: rulingsUsed(context, id, [TAG_TEAM_FEAR]),
      state: { members: [{ id, name: pc.name }, partner], chosen: null, aim: NO_AIM, lateBonus: 0 },
    });
  },
}));

const membersOf = (gameState: GameState, team: RollRef) =>
  tagTeams.get(gameState, team.id).state.members;

/** The first member who has not rolled, or -1 when it is time to choose. */
export const nextMember = (gameState: GameState, team: TagTeam) =>
  team.state.members.findIndex((_, member) => !rollOfMember(gameState, team, member));

export const rollInTagTeam = defineMove(
  'roll-in-tag-team',
  (team: RollRecord, member: number, setup: Setup) => ({
    actor: tagTeams.parse(team).state.members[member]?.id ?? team.actor,
    thread: team.thread,
    run: (context) => {
      const id = requireOnDevice(requireTurn(context, team, membersOf(context, team), member));
      return beginDuality(
        context,
        id,
        { ...setup, reaction: false },
        { parent: team, member, tagTeam: true },
      );
    },
  }),
);

export const reportInTagTeam = defineRollMove(
  'report-in-tag-team',
  (team, member: number, thrown: Thrown) => ({
    actor: team.actor,
    thread: team.thread,
    run: (context) => {
      const ally = requireTurn(context, team, membersOf(context, team), member);
      return beginReport(context, team, ally, member, { type: 'action', ...thrown });
    },
  }),
);

/** For a Tag Team that a friend started on their own phone, which does the paying out. */
export const joinTagTeam = defineMove('join-tag-team', (id: SheetId, setup: Setup) => ({
  actor: id,
  run: (context) => beginDuality(context, id, { ...setup, reaction: false }, { tagTeam: true }),
}));

function thrownIn(child: RollRecord): Thrown {
  if (dualityRolls.is(child)) return judgeDuality(dualityRolls.parse(child));
  const { report } = reportedRolls.parse(child).state;
  return report.type === 'action' ? report : refuse('A Tag Team takes action rolls.');
}

/** Both partners share one target or Difficulty: the last that either of them named. */
export function sharedAim(gameState: GameState, team: { id: string }): Aim {
  const aims = thrownRollsOf(gameState, team).map(({ state }) => state.aim);
  return aims.findLast((aim) => aim.foes.length + aim.difficulties.length > 0) ?? NO_AIM;
}

export const chooseInTagTeam = defineRollMove('choose-in-tag-team', (record, member: number) => ({
  actor: record.actor,
  thread: record.thread,
  run: (context) => {
    const team = tagTeams.get(context, record.id);
    if (team.state.chosen) refuse('A roll has already been chosen.');
    const waiting = team.state.members[nextMember(context, team)];
    if (waiting) refuse(`${waiting.name} has not rolled yet.`);
    const child = rollOfMember(context, team, member) ?? refuse('There is no such roll to choose.');
    const { side, total } = thrownIn(child);
    const state = {
      ...team.state,
      chosen: { name: child.who, side, total },
      aim: sharedAim(context, team),
    };
    return inTurn(
      context,
      (now) => settleChildren(now, record),
      (now) => tagTeams.step(now, team.id, () => ({ state })),
    );
  },
}));

export const addTagTeamBonus = defineRollMove('add-tag-team-bonus', (record, notation: string) =>
  tagTeams.change(record, (team, context) => withLateBonus(team, context, notation)),
);

export const callTagTeam = defineRollMove('call-tag-team', (record, called: boolean) =>
  tagTeams.change(record, ({ state }) => ({ state: { ...state, aim: { ...state.aim, called } } })),
);
