import type { SheetState } from '@/rules/core/action/action';
import { stillAmong } from '@/rules/core/attempt/attempt';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { type Forecast, type RollDefinition } from '@/rules/core/roll/definition';
import { linkedIn } from '@/rules/core/sheet/links';
import { hostOf } from '@/rules/core/sheet/sheet';
import { capitalise, nameKey } from '@/rules/core/words';
import { publicFoes } from './attempts';
import { rollChallenge } from './challenge';
import { characters, type Character } from './character';
import { nextSteps, type FortuneForm } from './next-steps';
import {
  boostLimit,
  describeCost,
  knownTarget,
  nameDice,
  oddsOf,
  planChallenge,
  PURPOSES,
  setupOf,
  setupSchema,
  type Purpose,
  type Setup,
} from './plan';
import { RESULT_TONES, RESULTS } from './successes';
import { suggest } from './suggestions';
import { BRACKETS } from './terms';

export const standingFoes = (gameState: SheetState, pc: Character) =>
  publicFoes.targetsAt(gameState, hostOf(pc.log));

function tidy(gameState: SheetState, id: SheetId, given: Setup): Setup {
  const pc = characters.get(gameState, id);
  // The usual Categories keep the ids of their first names.
  const category =
    linkedIn(pc.categories, { id: null, name: given.category }) ??
    linkedIn(pc.categories, { id: nameKey(given.category), name: '' }) ??
    pc.categories[0];
  const setup = {
    ...given,
    category: category?.name ?? given.category,
    ability: stillIn(pc.abilities, given.ability),
    gear: stillIn(pc.gear, given.gear),
    targets:
      given.purpose === 'attack' ? stillAmong(standingFoes(gameState, pc), given.targets) : [],
    foe: null,
  };
  return { ...setup, boost: Math.min(setup.boost, boostLimit(pc, setup)) };
}

function plan(gameState: SheetState, id: SheetId, setup: Setup): Forecast {
  const pc = characters.get(gameState, id);
  const planned = planChallenge(gameState, pc, setup);
  const target = knownTarget(gameState, pc, setup);
  const dice = nameDice(planned.specs);
  const cost = describeCost(gameState, pc, setup);
  if (target === null)
    return {
      dice,
      cost,
      note:
        planned.judges.length > 0
          ? 'The Referee’s device judges it.'
          : 'Give a Target Number to see the odds.',
    };

  const isInitiative = setup.purpose === 'initiative';
  const chances = oddsOf(planned, target);
  const slices = RESULTS.map((result, successes) => ({
    label: (isInitiative && BRACKETS[successes]) || capitalise(result),
    tone: RESULT_TONES[result],
    chance: chances[result],
  }));
  const caption = `${isInitiative ? 'to act before the foes' : 'to succeed at no cost'}, at TN ${target}`;
  return {
    dice,
    cost,
    odds: { chance: chances.success + chances.triumph, caption, slices: slices.reverse() },
  };
}

export const definition: RollDefinition<Setup, Purpose, FortuneForm> = {
  schema: setupSchema,
  modes: PURPOSES,
  modeOf: ({ purpose }) => purpose,
  suggest,
  tidy,
  plan,
  roll: rollChallenge,
  keep: ({ purpose, ability, category, quality, target, targets, gear }) =>
    setupOf({
      purpose,
      ability,
      category,
      quality,
      target,
      targets,
      gear: purpose === 'attack' ? gear : null,
    }),
  steps: nextSteps,
};

/** LN-19: gear whose workmanship tweaks a die. An attack's is its weapon. */
export const toolsFor = (pc: Character, { purpose }: Setup) =>
  purpose === 'attack' ? [] : pc.gear.filter(({ workmanship }) => workmanship !== 0);
