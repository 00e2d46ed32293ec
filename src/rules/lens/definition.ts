import type { SheetState } from '@/rules/core/action/action';
import { tryRule } from '@/rules/core/action/refusal';
import { stillAmong } from '@/rules/core/attempt/attempt';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { type Forecast, type RollDefinition } from '@/rules/core/roll/definition';
import { hostOf } from '@/rules/core/sheet/sheet';
import { capitalise, nameKey } from '@/rules/core/words';
import { publicFoes } from './attempts';
import { rollChallenge } from './challenge';
import { characters, type Ability, type Character, type Gear } from './character';
import { nextSteps, type FortuneForm } from './next-steps';
import {
  boostLimit,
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
import { BRACKETS } from './terms';

/** Tricky: the middle of the table. */
export const USUAL_TARGET = 6;

export const weaponsOf = (pc: Character) => pc.gear.filter(({ damage }) => damage !== null);

export const standingFoes = (gameState: SheetState, pc: Character) =>
  publicFoes.targetsAt(gameState, hostOf(pc.log));

export const rollingWith = (ability: Ability | undefined) => ({
  ability: ability?.id ?? null,
  quality: ability?.quality ?? 'agility',
  boost: 0,
});

export const wielding = (pc: Character, gear: Gear | undefined) => ({
  ...rollingWith(pc.abilities.find(({ name }) => nameKey(name) === nameKey(gear?.ability ?? ''))),
  gear: gear?.id ?? null,
  category: 'Martials',
});

function likeliest(gameState: SheetState, pc: Character, setups: Setup[]): Setup | undefined {
  const chanceOf = (setup: Setup) => {
    const plan = tryRule(() => planChallenge(gameState, pc, setup));
    const odds = plan.ok ? oddsOf(plan.value, USUAL_TARGET) : null;
    return odds ? odds.success + odds.triumph : 0;
  };
  return setups.toSorted((a, b) => chanceOf(b) - chanceOf(a))[0];
}

function suggest(gameState: SheetState, id: SheetId, purpose: Purpose): Setup {
  const pc = characters.get(gameState, id);
  const base = { purpose, target: USUAL_TARGET };
  const using = (ability: Ability | undefined) => setupOf({ ...base, ...rollingWith(ability) });
  switch (purpose) {
    case 'challenge':
      return using(pc.abilities[0]);
    case 'attack':
      return setupOf({ ...base, ...wielding(pc, weaponsOf(pc)[0]) });
    case 'defence':
      return using(pc.abilities.find(({ quality }) => quality === 'agility') ?? pc.abilities[0]);
    case 'save':
      return setupOf({ ...base, quality: 'endurance' });
    case 'initiative':
      return likeliest(gameState, pc, pc.abilities.map(using)) ?? setupOf(base);
  }
}

function tidy(gameState: SheetState, id: SheetId, given: Setup): Setup {
  const pc = characters.get(gameState, id);
  const setup = {
    ...given,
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
  if (target === null)
    return {
      dice,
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
