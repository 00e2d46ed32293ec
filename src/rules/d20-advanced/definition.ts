import type { SheetState } from '@/rules/core/action/action';
import { tryRule } from '@/rules/core/action/refusal';
import { stillAmong } from '@/rules/core/attempt/attempt';
import { stillIn, stillInOrFirst } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { successOdds, type Forecast, type RollDefinition } from '@/rules/core/roll/definition';
import { dotted } from '@/rules/core/words';
import { targetsFor } from './combat';
import { combatantOf, findCombatant, hasHeroDice } from './combatant';
import { judge, verdictOf } from './contest';
import { nextSteps, type ContestForm } from './next-steps';
import { POOL_NAMES } from './pool';
import { rollContest, takesAction } from './rolls';
import { KINDS, planContest, setupChance, setupOf, setupSchema, type Setup } from './setup';

function tidy(gameState: SheetState, id: SheetId, setup: Setup): Setup {
  const who = combatantOf(gameState, id);
  const { basis, pool } = setup;
  const targets = stillAmong(targetsFor(gameState, who), setup.targets);
  const isSkillGone = basis.type === 'skill' && stillIn(who.skills, basis.id) === null;
  return {
    ...setup,
    targets,
    basis: isSkillGone ? setupOf({}).basis : basis,
    attack: stillInOrFirst(who.attacks, setup.attack),
    pool: pool !== null && who[pool].value > 0 ? pool : null,
    meetsHeroDice:
      setup.meetsHeroDice &&
      targets.some((target) => hasHeroDice(findCombatant(gameState, target.id))),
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
    const planned = tryRule(() => planContest(gameState, who, setup));
    if (!planned.ok) return { verb: 'Resist it', note: planned.reason };
    const { contest, rulings } = planned.value;
    return { verb: 'Resist it', outcome: verdictOf(contest, judge(contest, rulings)) };
  }
  const chance = setupChance(gameState, who, setup);
  const cost = dotted(
    setup.pool && `1 of the ${POOL_NAMES[setup.pool]}`,
    takesAction(gameState, id, setup) && '1 action',
  );
  const count = setup.pool ? who[setup.pool].value : 1;
  return {
    dice: count > 1 ? `best of ${count}d20` : undefined,
    cost,
    odds: chance === null ? undefined : successOdds(chance, CAPTIONS[setup.kind]),
  };
}

export const definition: RollDefinition<Setup, Setup['kind'], ContestForm> = {
  schema: setupSchema,
  modes: KINDS,
  modeOf: ({ kind }) => kind,
  suggest: (_gameState, _id, kind) => setupOf({ kind }),
  tidy,
  plan,
  roll: rollContest,
  keep: ({ kind, basis, attack, targets, resistance }) =>
    setupOf({ kind, basis, attack, targets, resistance }),
  steps: nextSteps,
};
