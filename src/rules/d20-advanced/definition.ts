import type { SheetState } from '@/rules/core/action/action';
import { attempt } from '@/rules/core/action/refusal';
import { stillIn, stillInOrFirst } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import {
  likelyTarget,
  successOdds,
  type Forecast,
  type Recent,
  type RollDefinition,
} from '@/rules/core/roll/definition';
import { hasCondition } from '@/rules/core/sheet/conditions';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { combatOf, guestsOf } from '@/rules/core/table/combat';
import { npcs } from './building';
import {
  characters,
  combatantOf,
  findCombatant,
  hasHeroDice,
  npcSheets,
  type Combatant,
} from './combatant';
import { judge, verdictOf } from './contest';
import { nextSteps, type ContestForm } from './next-steps';
import { rollContest } from './rolls';
import { KINDS, planContest, setupChance, setupOf, setupSchema, type Setup } from './setup';

/** Those who can be attacked, with the other side first. */
export function targetsFor(gameState: SheetState, who: Combatant): NamedSheet[] {
  const combat = combatOf(gameState, who.id);
  const party = [...characters.inLog(gameState, combat.log), ...guestsOf(combat)];
  const others = npcs.at(gameState, combat.id).filter((npc) => !hasCondition(npc, 'Dead'));
  const ordered = npcSheets.find(gameState, who.id) ? [...party, ...others] : [...others, ...party];
  return ordered.filter(({ id }) => id !== who.id);
}

function suggest(
  gameState: SheetState,
  id: SheetId,
  kind: Setup['kind'],
  { last }: Recent<Setup>,
): Setup {
  const isNpc = (each: SheetId) => npcSheets.find(gameState, each) !== undefined;
  const enemies = targetsFor(gameState, combatantOf(gameState, id)).filter(
    (other) => isNpc(other.id) !== isNpc(id),
  );
  return setupOf({ kind, target: likelyTarget(enemies, last?.target) });
}

function tidy(gameState: SheetState, id: SheetId, setup: Setup): Setup {
  const who = combatantOf(gameState, id);
  const { basis, pool } = setup;
  const target = stillIn(targetsFor(gameState, who), setup.target);
  const isSkillGone = basis.type === 'skill' && stillIn(who.skills, basis.id) === null;
  return {
    ...setup,
    target,
    basis: isSkillGone ? setupOf({}).basis : basis,
    attack: stillInOrFirst(who.attacks, setup.attack),
    pool: pool !== null && who[pool].value > 0 ? pool : null,
    meetsHeroDice: setup.meetsHeroDice && hasHeroDice(findCombatant(gameState, target)),
  };
}

const CAPTIONS = {
  check: 'to succeed',
  plan: 'to ready a plan',
  attack: 'to hit',
  resist: 'to resist',
};

function plan(gameState: SheetState, id: SheetId, setup: Setup): Forecast {
  const who = combatantOf(gameState, id);
  // A Resistance is rolled only with a pool of dice.
  if (setup.kind === 'resist' && setup.pool === null) {
    const planned = attempt(() => planContest(gameState, who, setup));
    if (!planned.ok) return { verb: 'Resist it', note: planned.reason };
    const { contest, rulings } = planned.value;
    return { verb: 'Resist it', outcome: verdictOf(contest, judge(contest, rulings)) };
  }
  const chance = setupChance(gameState, who, setup);
  return chance === null ? {} : { odds: successOdds(chance, CAPTIONS[setup.kind]) };
}

export const definition: RollDefinition<Setup, Setup['kind'], ContestForm> = {
  schema: setupSchema,
  modes: KINDS,
  modeOf: ({ kind }) => kind,
  suggest,
  tidy,
  plan,
  roll: rollContest,
  keep: ({ kind, basis, attack, target, resistance }) =>
    setupOf({ kind, basis, attack, target, resistance }),
  steps: nextSteps,
};
