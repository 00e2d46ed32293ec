import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import { allStillIn, stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { signed, sumOf } from '@/rules/core/numbers';
import type { Forecast, Odds, Rollable, RollDefinition } from '@/rules/core/roll/definition';
import { hostOf } from '@/rules/core/sheet/sheet';
import { NO_CHOICES } from '../abilities/casting';
import { costOf, formatPrice, totalCost } from '../abilities/costs';
import { characters, type Character } from '../character/character';
import { publicFoes } from '../foes/public-foes';
import { knownDifficulties, OUTCOME_TONES } from './aim';
import { rollDuality } from './begin-duality';
import { DUALITY_SIDES, OUTCOMES, type Outcome } from './duality';
import { withHelpReceived } from './help';
import { nextSteps } from './next-steps';
import {
  asRolled,
  AVERAGE_DIFFICULTY,
  oddsOf,
  planRoll,
  setupOf,
  setupSchema,
  type Plan,
  type Setup,
} from './roll-plan';
import type { Offer, Source } from './roll-source';
import type { DaggerheartForm } from './step-forms';

export const AGILITY: Source = { type: 'trait', trait: 'agility' };

function tidy(gameState: SheetState, id: SheetId, setup: Setup): Setup {
  const pc = characters.get(gameState, id);
  const experiences = allStillIn(pc.experiences, setup.experiences);
  const present = publicFoes.at(gameState, hostOf(pc.log));
  const aimedAt = setup.aim.foes.filter((foe) => stillIn(present, foe.id));
  if (!setup.reaction) return { ...setup, experiences, aim: { ...setup.aim, foes: aimedAt } };
  // DH-12: a reaction is a bare trait, with no help and no foe.
  const source = setup.source.type === 'trait' ? setup.source : AGILITY;
  const aim = { ...setup.aim, foes: [], difficulties: setup.aim.difficulties.slice(0, 1) };
  return { ...setup, experiences, source, aim, helpers: [] };
}

const SHORT_NAMES: Record<Outcome, string> = {
  critical: 'Critical',
  'success-hope': 'Success, Hope',
  'success-fear': 'Success, Fear',
  'failure-hope': 'Fail, Hope',
  'failure-fear': 'Fail, Fear',
};

function oddsFor(gameState: SheetState, pc: Character, setup: Setup, plan: Plan): Odds {
  const chances = oddsOf(gameState, pc, setup, plan);
  const success = chances['success-hope'] + chances['success-fear'];
  const slices: Odds['slices'] = setup.reaction
    ? [
        { label: 'Critical', tone: 'triumph', chance: chances.critical },
        { label: 'Success', tone: 'good', chance: success },
        {
          label: 'Failure',
          tone: 'bad',
          chance: chances['failure-hope'] + chances['failure-fear'],
        },
      ]
    : OUTCOMES.map((outcome) => ({
        label: SHORT_NAMES[outcome],
        tone: OUTCOME_TONES[outcome],
        chance: chances[outcome],
      }));
  const [only, another] = knownDifficulties(gameState, setup.aim);
  const against = only
    ? `against ${another ? 'at least one target' : only.name}`
    : `if the Difficulty is ${AVERAGE_DIFFICULTY}`;
  return { chance: chances.critical + success, caption: `to succeed ${against}`, slices };
}

/** `support` is a group's net result (DH-17). */
function plan(gameState: SheetState, id: SheetId, declared: Setup, support = 0): Forecast {
  const pc = characters.get(gameState, id);
  const setup = withHelpReceived(gameState, pc, asRolled(pc, declared));
  const planned = planRoll(gameState, pc, setup, support);
  const dice = planned.hopeSides === DUALITY_SIDES ? '2d12' : 'd20+d12';
  return {
    dice: `${dice} ${signed(sumOf(planned.modifiers))}`,
    cost: formatPrice(totalCost([...planned.paid.map(costOf), ...planned.experienceCosts])),
    odds: oddsFor(gameState, pc, setup, planned),
  };
}

/** The same roll, as one member's part in a group roll or a Tag Team. */
export const memberRoll = (roll: (setup: Setup) => Move, support = 0): Rollable<Setup> => ({
  tidy,
  plan: (gameState, id, setup) => plan(gameState, id, setup, support),
  roll: (_id, setup) => roll(setup),
});

export type Mode = 'action' | 'reaction';

export const definition: RollDefinition<Setup, Mode, DaggerheartForm> = {
  schema: setupSchema,
  modes: ['action', 'reaction'],
  modeOf: ({ reaction }) => (reaction ? 'reaction' : 'action'),
  suggest: (_gameState, _id, mode, { current }) => ({
    ...(current ?? setupOf({ source: AGILITY })),
    reaction: mode === 'reaction',
  }),
  tidy,
  plan,
  roll: rollDuality,
  // A feature's own Difficulty stays with it.
  keep: ({ source, aim }) =>
    setupOf({ source, aim: source.type === 'feature' ? { difficulties: aim.difficulties } : {} }),
  steps: nextSteps,
};

/** A feature's own Difficulty comes and goes with it, and a bare trait is aimed at no foe. */
export function withSource(setup: Setup, { source, difficulty }: Omit<Offer, 'name'>): Setup {
  const kept = setup.source.type === 'feature' ? [] : setup.aim.difficulties.slice(0, 1);
  const aimedAt = source.type === 'trait' ? [] : setup.aim.foes;
  return {
    ...setup,
    source,
    choices: NO_CHOICES,
    aim: {
      ...setup.aim,
      foes: difficulty ? [] : aimedAt.slice(0, source.type === 'feature' ? 1 : undefined),
      difficulties: difficulty ? [difficulty] : kept,
    },
  };
}
