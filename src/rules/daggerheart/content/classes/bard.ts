import type { Step } from '../../abilities/ability';
import type { Amount } from '../../abilities/amount';
import {
  action,
  allies,
  ally,
  byHand,
  clear,
  dice,
  foe,
  gain,
  grant,
  mod,
  offer,
  party,
  remind,
  sharedDie,
  them,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, choice, hopeOrStress, THREE_HOPE, VULNERABLE } from './shared';

const GROWING_DIE: Amount = { ...dice('d6'), grows: true };

const rally = (die: Amount, ...more: Step[]) =>
  action({
    name: 'Rally',
    limit: { per: 'session' },
    steps: [sharedDie('Rally Die', die), ...more],
  });

const songs = (count: number) => [
  action({
    name: 'Relaxing Song',
    limit: { per: 'long-rest', count, slot: 0 },
    steps: [party(clear('hp'))],
  }),
  action({
    name: 'Epic Song',
    limit: { per: 'long-rest', count, slot: 1 },
    target: foe('close'),
    steps: [them(VULNERABLE)],
  }),
  action({
    name: 'Heartbreaking Song',
    limit: { per: 'long-rest', count, slot: 2 },
    steps: [party(gain('hope'))],
  }),
];
const EARSHOT = 'Your songs carry to Close range.';

export const BARD: BuiltInClass = {
  name: 'Bard',
  domains: ['Codex', 'Grace'],
  evasion: 10,
  hp: 5,
  hopeFeature: able(
    'Make a Scene',
    action({
      cost: THREE_HOPE,
      target: foe('close'),
      steps: [
        them(
          grant('Distracted', 'temporary', {
            conditions: ['Distracted'],
            passives: [mod('difficulty', -2)],
          }),
        ),
      ],
    }),
  ),
  features: [able('Rally', rally(GROWING_DIE))],
  items: ['Romance novel', 'Unopened letter'],
  suggested: {
    traits: [0, -1, 1, 0, 2, 1],
    weapons: ['Rapier', 'Small Dagger'],
    armor: 'Gambeson Armor',
  },
  subclasses: [
    {
      name: 'Troubadour',
      spellcast: 'presence',
      foundation: [feature('Gifted Performer', { reminder: EARSHOT, abilities: songs(1) })],
      specialization: [
        feature('Maestro', {
          replaces: 'Rally',
          abilities: [rally(GROWING_DIE, allies(choice('Maestro', hopeOrStress())))],
        }),
      ],
      mastery: [
        feature('Virtuoso', {
          replaces: 'Gifted Performer',
          reminder: EARSHOT,
          abilities: songs(2),
        }),
      ],
    },
    {
      name: 'Wordsmith',
      spellcast: 'presence',
      foundation: [
        feature('Rousing Speech', {
          reminder: 'Your voice carries to Far range.',
          abilities: [action({ limit: { per: 'long-rest' }, steps: [allies(clear('stress', 2))] })],
        }),
        feature('Heart of a Poet', {
          reminder: 'For when you charm, convince or insult.',
          abilities: [
            offer('rolled', ['action'], {
              cost: { hope: 1 },
              modifiers: [mod('bonus', dice('d4'))],
            }),
          ],
        }),
      ],
      specialization: [
        able(
          'Eloquent',
          action({
            limit: { per: 'session' },
            target: ally(),
            options: [
              {
                name: 'Find a tool',
                steps: [remind('They come across the everyday thing that they need.')],
              },
              { name: 'Help for free', steps: [byHand('Help them, and take the Hope back.')] },
              {
                name: 'Extra rest move',
                steps: [them(grant('Eloquent', 'rest', { passives: [mod('extra-move')] }))],
              },
            ],
          }),
        ),
      ],
      mastery: [
        feature('Epic Poetry', {
          replaces: 'Rally',
          passives: [mod('help-die', dice('d10'))],
          abilities: [rally(dice('d10'))],
        }),
      ],
    },
  ],
};
