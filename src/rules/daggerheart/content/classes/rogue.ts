import {
  action,
  auto,
  dice,
  end,
  gain,
  grant,
  lift,
  mod,
  offer,
  per,
  remind,
  spellcast,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, passive, story, THREE_HOPE } from './shared';

const CLOAKED = grant('Cloaked', 'ended', {
  reminder: 'Stopping where a foe can see you ends it.',
  conditions: ['Hidden', 'Cloaked'],
  ends: ['attack'],
});

const contacts = (count: number) =>
  action({
    name: 'Contacts Everywhere',
    limit: { per: 'session', count, slot: 0 },
    options: [
      { name: 'Gold', steps: [gain('gold')] },
      { name: 'A tool', steps: [remind('They bring the thing that you need.')] },
      {
        name: 'Help with a roll',
        steps: [
          grant('A Contact’s Help', 'ended', {
            ends: ['action'],
            byHand: 'Add 3 to your Hope die or your Fear die.',
          }),
        ],
      },
      {
        name: 'A shot from the shadows',
        steps: [
          grant('A Contact’s Shot', 'ended', {
            ends: ['damage-dealt'],
            passives: [mod('damage', dice('2d8'))],
          }),
        ],
      },
    ],
  });

export const ROGUE: BuiltInClass = {
  name: 'Rogue',
  domains: ['Grace', 'Midnight'],
  evasion: 12,
  hp: 6,
  hopeFeature: able(
    'Rogue’s Dodge',
    action({
      cost: THREE_HOPE,
      steps: [grant('Rogue’s Dodge', 'hit', { ends: ['struck'], passives: [mod('evasion', 2)] })],
    }),
  ),
  features: [
    feature('Cloaked', {
      reminder:
        'Use it whenever you would be Hidden. Keep still, and a foe who walks by misses you.',
      abilities: [action({ steps: [CLOAKED] })],
    }),
    feature('Sneak Attack', {
      reminder: 'For when you were Cloaked, or an ally is beside the target.',
      abilities: [offer('damage', ['attack'], { modifiers: [mod('damage', dice('d6', 'tier'))] })],
    }),
  ],
  items: ['Forgery tools', 'Grappling hook'],
  suggested: {
    traits: [1, -1, 2, 0, 1, 0],
    weapons: ['Dagger', 'Small Dagger'],
    armor: 'Gambeson Armor',
  },
  subclasses: [
    {
      name: 'Nightwalker',
      spellcast: 'finesse',
      foundation: [
        able(
          'Shadow Stepper',
          action({
            cost: { stress: 1 },
            steps: [remind('Enter one shadow, and leave another in Far range.'), CLOAKED],
          }),
        ),
      ],
      specialization: [
        able(
          'Dark Cloud',
          action({
            roll: spellcast(15),
            steps: [
              grant('Dark Cloud', 'temporary', {
                reminder:
                  'Nobody sees into or out of it, in Close range. You are Cloaked from those it blinds.',
              }),
            ],
          }),
        ),
        passive('Adrenaline', mod('damage', per('level'), { when: 'vulnerable' })),
      ],
      mastery: [
        feature('Fleeting Shadow', {
          reminder: 'Your shadow steps reach Very Far.',
          passives: [mod('evasion')],
        }),
        able(
          'Vanishing Act',
          action({
            cost: { stress: 1 },
            steps: [
              lift('Restrained'),
              grant('Vanishing Act', 'rest', {
                conditions: ['Hidden', 'Cloaked'],
                abilities: [auto('rolled', ['with-fear'], { steps: [end()] })],
              }),
            ],
          }),
        ),
      ],
    },
    {
      name: 'Syndicate',
      spellcast: 'finesse',
      foundation: [
        story(
          'Well-Connected',
          'You know someone in every town of note, and there is always a catch.',
        ),
      ],
      specialization: [able('Contacts Everywhere', contacts(1))],
      mastery: [
        feature('Reliable Backup', {
          replaces: 'Contacts Everywhere',
          abilities: [
            contacts(3),
            offer('taking', [], {
              name: 'A contact shields you',
              limit: { per: 'session', count: 3, slot: 0 },
              modifiers: [mod('less-severe')],
            }),
            offer('roll', ['presence'], {
              name: 'A contact backs your words',
              limit: { per: 'session', count: 3, slot: 0 },
              modifiers: [mod('hope-d20')],
            }),
          ],
        }),
      ],
    },
  ],
};
