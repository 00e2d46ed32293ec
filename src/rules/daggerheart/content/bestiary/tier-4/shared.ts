import {
  action,
  auto,
  chance,
  dice,
  lose,
  mark,
  mod,
  offer,
  party,
  remind,
} from '../../../abilities/write';
import type { BuiltInFoeFeature } from '../stat-block';
import { afflict, disadvantageOn, wayOut } from '../tier-3/shared';
import { ATTACK, leftToGm, passive, pcs, react, resist, standard } from '../write';

// Words that several of tier 4 share.

export const relentlessPerPc = (): BuiltInFoeFeature => ({
  ...leftToGm(
    passive('Relentless (X)'),
    'Stop at one spotlight in a GM turn for each PC in the scene.',
  ),
  figures: { relentless: 6 },
});

export const doombringer = () =>
  react(
    'Doombringer',
    auto('dealt', ['attack', 'wounded'], { steps: [party(lose('hope'))] }),
    'Give the Hope back to anyone beyond Far range of the target.',
  );

export const overwhelm = () =>
  react(
    'Overwhelm',
    offer('struck', ['attack', 'minor'], {
      cost: { stress: 1 },
      target: pcs('melee'),
      roll: ATTACK,
      modifiers: [mod('advantage')],
      steps: [standard],
    }),
  );

export const divineFlight = () =>
  passive(
    'Divine Flight',
    action({
      cost: { fear: 1 },
      steps: [remind('In flight, it moves up to Far range before it acts.')],
    }),
  );

export const CONTAGIOUS = afflict('Contagious', 'ended', {
  passives: [disadvantageOn('action')],
  abilities: [wayOut('Throw it off', { hope: 3 })],
});

/** It is caught unless a d6 shows `safeFrom` or more. */
export const contagion = (safeFrom: number) => chance(dice('1d6'), safeFrom, [], [CONTAGIOUS]);

export const takeSevere = [
  wayOut('Take Severe damage', undefined, mark('hp', 3)),
  wayOut('Take it, with armor', { armor: 1 }, mark('hp', 2)),
];

export const roughGround = action({
  name: 'Cross the rubble',
  target: pcs(),
  steps: [resist('agility', [remind('You cannot get through.')], [], 16)],
});
