import type { SheetState } from '@/rules/core/action/action';
import { stillAmong } from '@/rules/core/attempt/attempt';
import { stillInOrFirst } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { percent, signed, sumOf } from '@/rules/core/numbers';
import {
  successOdds,
  type Forecast,
  type Recent,
  type RollDefinition,
} from '@/rules/core/roll/definition';
import { dotted } from '@/rules/core/words';
import { describeCost } from './actions';
import { rollCheck } from './check';
import { creatureOf, findCreature, type Attack, type Creature } from './creature';
import { forceCheck, resistingSetup } from './forced';
import { nextSteps } from './next-steps';
import { hitThreshold } from './numbers';
import {
  checkOdds,
  KINDS,
  planCheck,
  rivalOf,
  setupOf,
  setupSchema,
  type Plan,
  type Setup,
} from './plan';
import { othersFor } from './targets';

export const attackOf = ({ attacks }: Creature, { kind, attack }: Setup) =>
  kind === 'attack' ? attacks.find(({ id }) => id === attack) : undefined;

/** OB-25: the chance that someone passes the check that an ability forces. */
export function chanceToResist(
  gameState: SheetState,
  target: Creature,
  creature: Creature,
  attack: Attack,
): number {
  const { plan, rulings } = planCheck(gameState, target, resistingSetup(creature, attack));
  return checkOdds(plan, rulings).success ?? 0;
}

const suggest = (kind: Setup['kind'], { current }: Recent<Setup>) =>
  setupOf({ kind, attribute: current?.attribute, counter: current?.attribute });

function tidy(gameState: SheetState, id: SheetId, setup: Setup): Setup {
  const creature = creatureOf(gameState, id);
  const targets = stillAmong(othersFor(gameState, creature), setup.targets);
  const attack = stillInOrFirst(creature.attacks, setup.attack);
  return {
    ...setup,
    attack,
    forces: !!attackOf(creature, { ...setup, attack })?.forces,
    targets: setup.kind === 'attack' ? targets : targets.slice(-1),
  };
}

/** For the odds: the plan against the easiest target, where the targets' figures are on this device. */
function withKnownFigures(gameState: SheetState, plan: Plan, setup: Setup): Plan {
  const known = plan.targets.flatMap(({ id }) => findCreature(gameState, id) ?? []);
  if (known.length === 0) return plan;
  return plan.strike
    ? { ...plan, threshold: Math.min(...known.map((each) => hitThreshold(each).value)) }
    : { ...plan, rival: rivalOf(known[0], setup) };
}

function plan(gameState: SheetState, id: SheetId, setup: Setup): Forecast {
  const creature = creatureOf(gameState, id);
  const { plan, rulings } = planCheck(gameState, creature, setup);
  const attack = attackOf(creature, setup);
  const cost = attack && describeCost(gameState, creature, attack);
  if (setup.forces) return { cost };
  const { success, tie, criticalSuccess, criticalFailure } = checkOdds(
    withKnownFigures(gameState, plan, setup),
    rulings,
  );
  const forecast = {
    cost,
    dice: dotted(`2d10${signed(sumOf(plan.terms))}`, plan.lean !== 'even' && plan.lean),
    odds: success === null ? undefined : successOdds(success),
  };
  if (success === 0)
    return {
      ...forecast,
      verb: 'Roll anyway',
      warning: 'This cannot succeed, so no roll is called for.',
    };
  const note = dotted(
    `Critical success ${percent(criticalSuccess)}`,
    `critical failure ${percent(criticalFailure)}`,
    tie > 0 && `tie ${percent(tie)}`,
  );
  return { ...forecast, note };
}

export const definition: RollDefinition<Setup, Setup['kind']> = {
  schema: setupSchema,
  modes: KINDS,
  modeOf: ({ kind }) => kind,
  suggest: (_gameState, _id, kind, recent) => suggest(kind, recent),
  tidy,
  plan,
  roll: (id, setup) =>
    setup.forces && setup.attack
      ? forceCheck(id, setup.attack, setup.targets)
      : rollCheck(id, setup),
  keep: ({ kind, attribute, attack, targets, counter }) =>
    setupOf({ kind, attribute, attack, targets, counter }),
  steps: nextSteps,
};
