import type { AbilityOption, Step } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  casters,
  chance,
  clear,
  condition,
  damage,
  dice,
  end,
  foe,
  friend,
  grant,
  lift,
  lose,
  mark,
  mod,
  offer,
  per,
  reaction,
  remind,
  setTokens,
  spellcast,
  them,
  tokens,
  vault,
  when,
} from '../../abilities/write';
import { card, spell, type BuiltInCard } from '../entry';
import { STUNNED } from './grace';

const hpOrStress = (stepFor: (track: 'hp' | 'stress') => Step): AbilityOption[] => [
  { name: 'HP', steps: [stepFor('hp')] },
  { name: 'Stress', steps: [stepFor('stress')] },
];

const secondWind = (track: 'hp' | 'stress') => clear(track, track === 'hp' ? 1 : 3);

/** The HP is never marked, so its price is read from the blow's severity. */
const insteadOfHp = (name: string, price: (hp: number) => Step) =>
  offer('taking', ['wounded'], {
    name,
    while: 'touched',
    limit: { per: 'long-rest', slot: 0 },
    modifiers: [mod('less-severe', 3)],
    steps: [
      when(['minor'], [price(1)], [when(['severe', 'no-armor-marked'], [price(3)], [price(2)])]),
    ],
  });

const HEALED = them(
  grant('Healing Hands', 'long-rest', { reminder: 'The same hands cannot heal you again yet.' }),
);

const DAUNTED = { steps: [them(mark('stress'))] };

const SALVATION = [them(clear('hp', per('spent')))];

export const splendor = (): BuiltInCard[] => [
  spell('Bolt Beacon', 1, 1, {
    abilities: [
      action({
        target: foe('far'),
        roll: spellcast(),
        successCost: { hope: 1 },
        steps: [
          damage(dice('d8+2', 'proficiency'), 'magic'),
          them(condition('Vulnerable')),
          remind('They shine for as long as they are Vulnerable.'),
        ],
      }),
    ],
  }),
  spell('Mending Touch', 1, 1, {
    reminder: 'It takes a few minutes. It goes deeper if one of you opens up to the other.',
    abilities: [
      action({
        cost: { hope: 2 },
        target: friend('melee'),
        options: hpOrStress((track) => them(clear(track))),
      }),
      action({
        name: 'Deeper Mending',
        cost: { hope: 2 },
        limit: { per: 'long-rest' },
        target: ally('melee'),
        options: hpOrStress((track) => them(clear(track, 2))),
      }),
    ],
  }),
  card('Reassurance', 1, 0, {
    abilities: [
      offer('ally-rolled', ['action'], { limit: { per: 'rest' }, modifiers: [mod('reroll-both')] }),
    ],
  }),
  spell('Final Words', 2, 1, {
    abilities: [
      action({
        roll: spellcast(13),
        steps: [
          when(
            ['with-hope'],
            [remind('The corpse gives three true answers, then crumbles.')],
            [remind('The corpse gives one true answer, then crumbles.')],
          ),
        ],
        failure: [remind('The corpse crumbles.')],
      }),
    ],
  }),
  spell('Healing Hands', 2, 1, {
    abilities: [
      action({
        cost: { stress: 1 },
        target: ally('melee'),
        roll: spellcast(13),
        options: hpOrStress((track) =>
          when(['success'], [them(clear(track, 2))], [them(clear(track))]),
        ),
        steps: [HEALED],
        failure: [HEALED],
      }),
    ],
  }),
  card('Second Wind', 3, 2, {
    abilities: [
      offer('rolled', ['attack', 'success'], {
        limit: { per: 'rest' },
        options: hpOrStress(secondWind),
        steps: [
          when(
            ['with-hope'],
            [
              grant('Second Wind', 'scene', {
                abilities: [
                  action({
                    name: 'Share Your Second Wind',
                    target: ally('close'),
                    steps: [end()],
                    options: hpOrStress((track) => them(secondWind(track))),
                  }),
                ],
              }),
            ],
          ),
        ],
      }),
    ],
  }),
  card('Voice of Reason', 3, 1, {
    reminder: 'The advantage is for calming a fight, or getting someone to follow you.',
    passives: [mod('extra-die', 1, { when: 'stressed-out' })],
    abilities: [offer('roll', ['action'], { modifiers: [mod('advantage')] })],
  }),
  spell('Divination', 4, 1, {
    abilities: [
      action({
        cost: { hope: 3 },
        limit: { per: 'long-rest' },
        steps: [remind('Get a yes or a no about what is soon to come.')],
      }),
    ],
  }),
  spell('Life Ward', 4, 1, {
    reminder: 'It ends with your long rest: if theirs falls at another time, they end it by hand.',
    abilities: [
      action({
        cost: { hope: 3 },
        target: ally('close'),
        steps: [
          them(
            grant('Life Ward', 'long-rest', {
              isSole: true,
              abilities: [auto('dying', [], { steps: [clear('hp'), end()] })],
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Shape Material', 5, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [
          remind('Mold natural matter that you touch, up to your own size and within Close range.'),
        ],
      }),
    ],
  }),
  spell('Smite', 5, 2, {
    abilities: [
      action({
        cost: { hope: 3 },
        limit: { per: 'rest' },
        steps: [
          grant('Smite', 'ended', {
            abilities: [
              auto('damage', ['weapon', 'success'], {
                modifiers: [mod('double'), mod('as-magic')],
                steps: [end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Restoration', 6, 2, {
    passives: [mod('holds-tokens', per('spellcast'))],
    abilities: [
      action({
        spend: { of: 'tokens', min: 1 },
        target: friend('melee'),
        options: hpOrStress((track) => them(clear(track, per('spent', 2)))),
      }),
      action({
        name: 'Restoration: Cure',
        cost: { tokens: 1 },
        target: friend('melee'),
        options: [
          { name: 'Vulnerable', steps: [them(lift('Vulnerable'))] },
          { name: 'An ailment', steps: [remind('The GM may ask more tokens for a grave one.')] },
        ],
      }),
      auto('long-rest', [], { steps: [setTokens(per('spellcast'))] }),
    ],
  }),
  spell('Zone of Protection', 6, 2, {
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        roll: spellcast(16),
        steps: [
          grant('Zone of Protection', 'ended', {
            reminder: 'It guards allies within Very Close range of a spot within Far range.',
            tokens: { amount: 1 },
            passives: [mod('holds-tokens', 6)],
            abilities: [
              offer('ally-taking', [], {
                modifiers: [mod('reduce', per('tokens'))],
                steps: [when(['tokens-full'], [end()], [tokens(1)])],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Healing Strike', 7, 1, {
    abilities: [
      offer('dealt', [], { cost: { hope: 2 }, target: ally('close'), steps: [them(clear('hp'))] }),
    ],
  }),
  card('Splendor-Touched', 7, 2, {
    reminder: 'You must be able to pay in full.',
    passives: [mod('severe', 3, { when: 'touched' })],
    abilities: [
      insteadOfHp('Splendor-Touched: Stress', (hp) => mark('stress', hp)),
      insteadOfHp('Splendor-Touched: Hope', (hp) => lose('hope', hp)),
    ],
  }),
  spell('Shield Aura', 8, 2, {
    abilities: [
      action({
        cost: { stress: 1 },
        target: friend('very-close'),
        steps: [
          them(
            grant('Shield Aura', 'ended', {
              isSole: true,
              passives: [mod('firmer-armor')],
              abilities: [
                // Armor alone stops Minor damage, so only a worse blow can use the aura up.
                auto('taking', ['armor-marked', 'major'], {
                  steps: [when(['wounded'], [], [end()])],
                }),
              ],
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Stunning Sunlight', 8, 2, {
    reminder: 'It reaches foes in front of you. Aim only at those that you would pay for.',
    abilities: [
      action({
        target: foe('far', ANY),
        roll: spellcast(),
        spend: { of: 'hope', onSuccess: true, isPerTarget: true },
        steps: [
          reaction(
            14,
            [damage(dice('4d20+5'), 'magic'), STUNNED],
            [damage(dice('3d20+3'), 'magic')],
          ),
        ],
      }),
    ],
  }),
  spell('Overwhelming Aura', 9, 2, {
    abilities: [
      action({
        roll: spellcast(15),
        successCost: { hope: 2 },
        steps: [
          // An earlier casting would be counted in the Presence that this one takes away.
          end('Overwhelming Aura'),
          grant('Overwhelming Aura', 'long-rest', {
            passives: [
              mod('presence', casters(per('spellcast'))),
              mod('presence', casters(per('presence', -1))),
            ],
            abilities: [auto('missed', [], DAUNTED), auto('struck', [], DAUNTED)],
          }),
        ],
      }),
    ],
  }),
  spell('Salvation Beam', 9, 2, {
    reminder: 'Those that it heals must stand in one line.',
    abilities: [
      action({
        target: ally('far'),
        roll: spellcast(16),
        spend: { of: 'stress', min: 1, onSuccess: true },
        steps: SALVATION,
      }),
      offer('rolled', ['own', 'success'], {
        name: 'Heal Another in Line',
        repeats: ANY,
        spend: { of: 'stress', min: 1 },
        target: ally('far'),
        steps: SALVATION,
      }),
    ],
  }),
  spell('Invigoration', 10, 3, {
    reminder: 'For a limited feature that you, or an ally within Close range, have used.',
    abilities: [
      action({
        spend: { of: 'hope', min: 1 },
        steps: [chance(dice('d6', 'spent'), 6, [byHand('Give that feature its use back.')])],
      }),
    ],
  }),
  spell('Resurrection', 10, 2, {
    abilities: [
      action({
        roll: spellcast(20),
        steps: [
          byHand('One who died within a century lives again: restore their sheet in full.'),
          chance(dice('d6'), 6, [], [vault, remind('This card can never leave the vault.')]),
        ],
        failure: [remind('A week must pass before you try again.')],
      }),
    ],
  }),
];
