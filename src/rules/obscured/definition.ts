import type { SheetState } from '@/rules/core/action/action';
import { stillIn, stillInOrFirst } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { percent, signed, sumOf } from '@/rules/core/numbers';
import {
  likelyTarget,
  successOdds,
  type Forecast,
  type Recent,
  type RollDefinition,
} from '@/rules/core/roll/definition';
import { hostOf } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import { rollCheck } from './check';
import { creatureOf, creaturesAt, isHunter, type Attack, type Creature } from './creature';
import { forceCheck, resistingSetup } from './forced';
import { nextSteps } from './next-steps';
import { checkOdds, KINDS, planCheck, setupOf, setupSchema, type Setup } from './plan';

const isEnemyOf = (creature: Creature, other: Creature) => isHunter(other) !== isHunter(creature);

/** Those who still stand, with the other side first. */
export function othersFor(gameState: SheetState, creature: Creature): Creature[] {
  const others = creaturesAt(gameState, hostOf(creature.log)).filter(
    (other) => other.id !== creature.id && other.hp.value > 0,
  );
  const enemies = others.filter((other) => isEnemyOf(creature, other));
  return [...enemies, ...others.filter((other) => !enemies.includes(other))];
}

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

function suggest(
  gameState: SheetState,
  id: SheetId,
  kind: Setup['kind'],
  { current, last }: Recent<Setup>,
): Setup {
  const creature = creatureOf(gameState, id);
  const enemies = othersFor(gameState, creature).filter((other) => isEnemyOf(creature, other));
  const isAimed = kind === 'attack' || kind === 'opposed';
  const { attribute } = current ?? {};
  return setupOf({
    kind,
    attribute,
    counter: attribute,
    other: isAimed ? likelyTarget(enemies, last?.other) : null,
  });
}

/** `forced` is null in a tidy setup unless its ability forces a check. */
function tidy(gameState: SheetState, id: SheetId, given: Setup): Setup {
  const creature = creatureOf(gameState, id);
  const others = othersFor(gameState, creature);
  const setup = {
    ...given,
    attack: stillInOrFirst(creature.attacks, given.attack),
    other: stillIn(others, given.other),
  };
  const chosen = given.forced ?? [setup.other];
  const forced = others.map((other) => other.id).filter((other) => chosen.includes(other));
  return { ...setup, forced: attackOf(creature, setup)?.forces ? forced : null };
}

function plan(gameState: SheetState, id: SheetId, setup: Setup): Forecast {
  const { plan, rulings } = planCheck(gameState, creatureOf(gameState, id), setup);
  if (setup.forced) return {};
  const { success, tie, criticalSuccess, criticalFailure } = checkOdds(plan, rulings);
  const forecast = {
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
  suggest,
  tidy,
  plan,
  roll: (id, setup) =>
    setup.forced && setup.attack
      ? forceCheck(id, setup.attack, setup.forced)
      : rollCheck(id, setup),
  keep: ({ kind, attribute, attack, other, counter }) =>
    setupOf({ kind, attribute, attack, other, counter }),
  steps: nextSteps,
};
