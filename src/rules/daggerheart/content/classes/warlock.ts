import type { Amount } from '../../abilities/amount';
import {
  action,
  auto,
  byHand,
  clear,
  end,
  foe,
  grant,
  lose,
  mark,
  mod,
  offer,
  per,
  them,
  tokens,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, ENDS_ON_SEVERE, IN_PLACE_OF_HOPE, story, THREE_HOPE } from './shared';

/** Favor is the tokens on the feature of that name, which no other feature can spend. */
const SPEND_FAVOR = byHand('Take a token off Favor.');

const patronDice = (count: Amount = { amount: 1 }): Amount => ({ ...count, die: 6, grows: true });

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
    story(
      'Patron’s Pact',
      'Name your patron, and agree on its sphere. Favor helps only with rolls in that sphere.',
    ),
    feature('Favor', {
      reminder: 'You start with 3. A tribute takes a rest move.',
      byHand: IN_PLACE_OF_HOPE,
      passives: [mod('holds-tokens', 6)],
      abilities: [
        offer('roll', ['action'], { cost: { tokens: 1 }, modifiers: [mod('bonus', patronDice())] }),
        offer('rolled', ['action', 'success', 'with-hope'], {
          name: 'Take a Favor, not a Hope',
          steps: [lose('hope'), tokens(1)],
        }),
        action({ name: 'Show tribute', steps: [tokens(per('spellcast'))] }),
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
            steps: [
              SPEND_FAVOR,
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
            steps: [
              byHand(
                'Spend any Favor, and roll a Patron Die for each. Every 4 or more clears an HP.',
              ),
            ],
          }),
        ),
      ],
      specialization: [
        able(
          'Harrowing Invocation',
          action({
            target: foe(),
            steps: [
              SPEND_FAVOR,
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
            steps: [SPEND_FAVOR],
          }),
        ),
      ],
      mastery: [
        able(
          'Dark Aegis',
          offer('taking', [], {
            limit: { per: 'long-rest' },
            modifiers: [mod('negate')],
            steps: [SPEND_FAVOR],
          }),
        ),
        feature('Draining Bane', {
          reminder: 'For a foe that attacks you, or a Very Close ally.',
          abilities: [
            action({
              target: foe(),
              steps: [
                SPEND_FAVOR,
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
            steps: [
              SPEND_FAVOR,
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
            steps: [
              SPEND_FAVOR,
              byHand(
                'Roll a Patron Die for each HP you marked. Every 4 or more costs the attacker an HP.',
              ),
            ],
          }),
        ),
      ],
      specialization: [
        able(
          'Menacing Reach',
          action({
            steps: [
              SPEND_FAVOR,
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
            steps: [SPEND_FAVOR, them(mark('stress'))],
          }),
        ),
      ],
      mastery: [
        able(
          'Fearsome Attack',
          offer('damage', [], {
            repeats: 6,
            modifiers: [mod('reroll-low', 0)],
            steps: [SPEND_FAVOR],
          }),
        ),
        feature('Otherworldly Ire', {
          reminder: 'For when you take damage.',
          byHand:
            'Spend any Favor, and roll a Patron Die for each. The highest is how many you can target.',
          abilities: [
            action({ limit: { per: 'rest' }, target: foe('close', 8), steps: [them(mark('hp'))] }),
          ],
        }),
      ],
    },
  ],
};
