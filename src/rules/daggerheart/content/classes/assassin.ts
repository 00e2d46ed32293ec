import type { Ability, Rules, Step } from '../../abilities/ability';
import { ANY, type DieSides } from '../../abilities/amount';
import {
  action,
  auto,
  casters,
  clear,
  dice,
  end,
  grant,
  mark,
  mod,
  offer,
  per,
  remind,
  setTokens,
  them,
  tokens,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, edge, RESTRAINED, story, THREE_HOPE, VULNERABLE } from './shared';

const marking = (die: DieSides): Rules => ({
  reminder:
    'The dice are for the one you have marked. The GM can lift the mark for your tier in Fear.',
  abilities: [
    offer('rolled', ['weapon', 'success'], {
      name: 'Marked for Death',
      cost: { stress: 1 },
      steps: [
        them(grant('Marked for Death', 'rest', { isSole: true, conditions: ['Marked for Death'] })),
      ],
    }),
    offer('damage', [], {
      name: 'Marked target',
      modifiers: [mod('damage', { ...per('tier'), die })],
    }),
  ],
});

const poison = (name: string, rest: Pick<Ability, 'steps' | 'modifiers'>) =>
  offer('damage', ['weapon'], { name, cost: { tokens: 1 }, ...rest });

/** One that must take hold before the damage is rolled. */
const swiftPoison = (name: string, step: Step) =>
  offer('rolled', ['weapon', 'success'], { name, cost: { tokens: 1 }, steps: [step] });

const POISONS = [
  poison('Ghost Petal', { steps: [them(VULNERABLE)] }),
  poison('Grave Spore', { steps: [them(mark('stress'))] }),
  poison('Leech Weed', { modifiers: [mod('damage', dice('1d6'))] }),
];

const RARER_POISONS = [
  poison('Midnight Vine', {
    steps: [
      them(
        grant('Midnight Vine', 'ended', {
          passives: [mod('hampered')],
          abilities: [offer('acts', [], { name: 'Shake it off', steps: [mark('stress'), end()] })],
        }),
      ),
    ],
  }),
  poison('Gorgon Root', { steps: [them(RESTRAINED)] }),
];

const RAREST_POISONS = [
  swiftPoison(
    'Blight Seed',
    them(grant('Blight Seed', 'scene', { passives: [mod('thresholds', -3)] })),
  ),
  swiftPoison(
    'Fear Leaf',
    grant('Fear Leaf', 'scene', {
      ends: ['damage-dealt'],
      passives: [mod('damage', casters(per('fear-die')))],
    }),
  ),
  poison('Corpse Thorn', {
    steps: [
      them(
        grant('Corpse Thorn', 'scene', {
          passives: [mod('disadvantage', 1, { on: ['reaction'] })],
        }),
      ),
    ],
  }),
];

const concoctions = (...poisons: Ability[]): Rules => ({
  reminder: 'One poison to a hit.',
  passives: [mod('holds-tokens', ANY)],
  abilities: [
    action({ name: 'Toxic Concoctions', cost: { stress: 1 }, steps: [tokens(dice('1d4+1'))] }),
    ...poisons,
    auto('long-rest', [], { steps: [setTokens(0)] }),
  ],
});

export const ASSASSIN: BuiltInClass = {
  name: 'Assassin',
  domains: ['Blade', 'Midnight'],
  evasion: 12,
  hp: 5,
  hopeFeature: able(
    'Deadly Determination',
    action({ cost: THREE_HOPE, steps: [clear('stress', 2)] }),
  ),
  features: [
    feature('Marked target', marking(4)),
    able(
      'Get In & Get Out',
      action({
        cost: { hope: 1 },
        steps: [
          remind('The GM names a fast or quiet way in or out of somewhere in sight.'),
          edge('Get In & Get Out', 'For acting on what the GM told you.'),
        ],
      }),
    ),
  ],
  items: ['List of names', 'Rusted blade'],
  suggested: { traits: [], weapons: [], armor: '' },
  subclasses: [
    {
      name: 'Executioners Guild',
      spellcast: 'agility',
      foundation: [
        able(
          'First Strike',
          auto('damage', ['attack'], { limit: { per: 'scene' }, modifiers: [mod('double')] }),
        ),
        feature('Ambush', { ...marking(6), replaces: 'Marked target' }),
      ],
      specialization: [
        able(
          'Death Strike',
          offer('dealt', ['severe'], { cost: { stress: 1 }, steps: [them(mark('hp'))] }),
        ),
        feature('Scorpion’s Poise', {
          reminder: 'Only against the one you have marked.',
          abilities: [offer('attacked', [], { modifiers: [mod('evasion', 2)] })],
        }),
      ],
      mastery: [
        able(
          'True Strike',
          offer('rolled', ['attack', 'failed'], {
            cost: { hope: 1 },
            limit: { per: 'long-rest' },
            modifiers: [mod('succeed')],
          }),
        ),
        feature('Backstab', { ...marking(8), replaces: 'Ambush' }),
      ],
    },
    {
      name: 'Poisoners Guild',
      spellcast: 'knowledge',
      foundation: [feature('Toxic Concoctions', concoctions(...POISONS))],
      specialization: [
        feature('Poison Compendium', {
          ...concoctions(...POISONS, ...RARER_POISONS),
          replaces: 'Toxic Concoctions',
        }),
        story('Twin Fang', 'A hit on the one you have marked can carry a second poison.'),
      ],
      mastery: [
        feature('Venomancer', {
          ...concoctions(...POISONS, ...RARER_POISONS, ...RAREST_POISONS),
          replaces: 'Poison Compendium',
        }),
        story('Adder’s Blessing', 'No poison or toxin harms you.'),
      ],
    },
  ],
};
