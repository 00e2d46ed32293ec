import type { Ability } from '../../abilities/ability';
import { ANY, type Amount } from '../../abilities/amount';
import {
  action,
  anyone,
  auto,
  byHand,
  clear,
  counting,
  end,
  foe,
  grant,
  highest,
  mark,
  mod,
  offer,
  per,
  them,
  tokens,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, ENDS_ON_SEVERE, THREE_HOPE } from './shared';

const A_FAVOR = { cost: { tokens: 1 }, pool: 'Favor' } satisfies Partial<Ability>;
const ANY_FAVOR = { spend: { of: 'tokens' }, pool: 'Favor' } satisfies Partial<Ability>;

const patronDice = (count: Amount = { amount: 1 }): Amount => ({ ...count, die: 6, grows: true });

const IRE = grant('Patron’s Ire', 'scene', {
  reminder: 'Its tokens are how many you can strike.',
  tokens: highest(patronDice(per('spent'))),
  passives: [mod('holds-tokens', 8)],
  abilities: [
    action({
      spend: { of: 'tokens', isPerTarget: true },
      target: anyone('close', ANY),
      steps: [them(mark('hp')), end()],
    }),
  ],
});

export const WARLOCK: BuiltInClass = {
  name: 'Warlock',
  domains: ['Dread', 'Grace'],
  evasion: 11,
  hp: 5,
  hopeFeature: able(
    'Patron’s Boon',
    offer('rolled', ['failed'], {
      cost: THREE_HOPE,
      modifiers: [mod('reroll-both')],
      steps: [byHand('The new roll has advantage: add a d6, unless it had one.')],
    }),
  ),
  features: [
    feature('Patron’s Pact', {
      reminder:
        'Name your patron, and agree on its sphere. It helps only with rolls in that sphere.',
      abilities: [
        offer('roll', ['action'], { ...A_FAVOR, modifiers: [mod('bonus', patronDice())] }),
      ],
    }),
    feature('Favor', {
      reminder: 'A tribute takes a rest move.',
      startingTokens: 3,
      passives: [mod('holds-tokens', 6)],
      abilities: [
        offer('rolled', ['action', 'success', 'with-hope'], {
          name: 'Take a Favor, not a Hope',
          modifiers: [mod('forgo-hope')],
          steps: [tokens(1)],
        }),
        action({
          name: 'Show tribute',
          steps: [
            tokens(per('spellcast')),
            byHand('It takes the place of one of your moves in a rest.'),
          ],
        }),
      ],
    }),
  ],
  items: ['Patron’s carving', 'Ring that will not come off'],
  suggested: { traits: [], weapons: [], armor: '' },
  subclasses: [
    {
      name: 'Pact of the Endless',
      spellcast: 'presence',
      foundation: [
        able(
          'Patron’s Mantle',
          action({
            ...A_FAVOR,
            steps: [
              grant('Patron’s Mantle', 'scene', {
                passives: [mod('thresholds', per('tier'))],
                abilities: [
                  offer('roll', ['action'], {
                    name: 'Advantage to intimidate',
                    modifiers: [mod('advantage')],
                  }),
                  ENDS_ON_SEVERE,
                ],
              }),
            ],
          }),
        ),
        able(
          'Deathless Embrace',
          action({
            limit: { per: 'rest' },
            ...ANY_FAVOR,
            steps: [clear('hp', counting(patronDice(per('spent')), 4))],
          }),
        ),
      ],
      specialization: [
        able(
          'Harrowing Invocation',
          action({
            target: foe(),
            ...A_FAVOR,
            steps: [
              them(
                grant('Harrowed', 'scene', {
                  reminder: 'For its attack on the warlock, or on a Very Close ally.',
                  byHand: 'It marks a Stress if that attack misses.',
                  ends: ['attack'],
                  passives: [mod('hampered')],
                }),
              ),
            ],
          }),
        ),
        able(
          'Damage Sink',
          offer('taking', [], {
            limit: { per: 'rest' },
            modifiers: [mod('halve')],
            ...A_FAVOR,
          }),
        ),
      ],
      mastery: [
        able(
          'Dark Aegis',
          offer('taking', [], {
            limit: { per: 'long-rest' },
            modifiers: [mod('negate')],
            ...A_FAVOR,
          }),
        ),
        feature('Draining Bane', {
          reminder: 'For a foe that attacks you, or a Very Close ally.',
          abilities: [
            action({
              target: foe(),
              ...A_FAVOR,
              steps: [
                them(mark('stress')),
                clear('stress'),
                them(
                  grant('Drained', 'ended', {
                    conditions: ['Drained'],
                    byHand: 'It attacks with a d12, until it fails a roll.',
                  }),
                ),
              ],
            }),
          ],
        }),
      ],
    },
    {
      name: 'Pact of the Wrathful',
      spellcast: 'presence',
      foundation: [
        able(
          'Patron’s Fury',
          action({
            ...A_FAVOR,
            steps: [
              grant('Patron’s Fury', 'scene', {
                passives: [mod('damage', patronDice(per('tier')))],
                abilities: [auto('dealt', ['severe'], { steps: [end()] })],
              }),
            ],
          }),
        ),
        able(
          'Deadly Vengeance',
          offer('struck', ['wounded'], {
            ...A_FAVOR,
            steps: [them(mark('hp', counting(patronDice(per('marked')), 4)))],
          }),
        ),
      ],
      specialization: [
        able(
          'Menacing Reach',
          action({
            ...A_FAVOR,
            steps: [
              grant('Menacing Reach', 'ended', {
                reminder: 'Your primary weapon reaches one range further.',
                abilities: [auto('rolled', ['primary', 'success'], { steps: [end()] })],
              }),
            ],
          }),
        ),
        able(
          'Diminish My Foes',
          offer('rolled', ['action', 'success', 'with-hope'], {
            repeats: 6,
            ...A_FAVOR,
            steps: [them(mark('stress'))],
          }),
        ),
      ],
      mastery: [
        feature('Fearsome Attack', {
          byHand: 'To pick other dice, or to reroll again, spend the Favor and roll them yourself.',
          abilities: [offer('damage', [], { ...A_FAVOR, modifiers: [mod('reroll-low', 0)] })],
        }),
        feature('Otherworldly Ire', {
          reminder: 'For when you take damage.',
          abilities: [action({ ...ANY_FAVOR, limit: { per: 'rest' }, steps: [IRE] })],
        }),
      ],
    },
  ],
};
