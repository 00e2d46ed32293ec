import type { Option, Rules } from '../../abilities/ability';
import {
  action,
  auto,
  byHand,
  clear,
  damage,
  dice,
  end,
  foe,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  remind,
  spellcast,
  them,
  tokens,
  weaponDamage,
  when,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, story, THREE_HOPE } from './shared';

const ATTACK = 'Companion attack';

const training = (name: string, rules: Rules): Option => ({
  name,
  steps: [grant(name, 'ended', rules)],
});

/** A creature never holds one name twice, so each taking of an option has its own. */
const thrice = (name: string, rules: Rules) =>
  ['I', 'II', 'III'].map((rank) => training(`${name} ${rank}`, rules));

const TRAINING: Option[] = [
  ...thrice('Intelligent', { byHand: 'One of your companion’s Experiences is 1 higher.' }),
  training('Light in the Dark', {
    reminder: 'Its token is one more Hope.',
    passives: [mod('holds-tokens')],
    abilities: [
      action({ name: 'Store a Hope', cost: { hope: 1 }, steps: [tokens(1)] }),
      action({ name: 'Take the Hope', cost: { tokens: 1 }, steps: [gain('hope')] }),
    ],
  }),
  training('Creature Comfort', {
    abilities: [
      action({
        limit: { per: 'rest' },
        options: [
          { name: 'Hope', steps: [gain('hope')] },
          { name: 'Stress', steps: [clear('stress'), byHand('Take a token off Companion.')] },
        ],
      }),
    ],
  }),
  training('Armored', {
    abilities: [
      action({
        cost: { armor: 1 },
        steps: [remind('Your companion marks no Stress for this hit.')],
      }),
    ],
  }),
  ...thrice('Vicious', { passives: [mod('bigger-die', 1, { names: [ATTACK] })] }),
  ...thrice('Vicious Reach', {
    reminder: 'Your companion attacks from one range further. It counts as a Vicious.',
  }),
  ...thrice('Resilient', {
    reminder: 'Its token is one more Stress slot for your companion.',
    passives: [mod('holds-tokens')],
  }),
  training('Bonded', {
    byHand:
      'At your last HP, roll a d6 for each free Stress slot of your companion’s, and mark them. Any 6 clears that HP.',
  }),
  ...thrice('Aware', { reminder: 'Your companion’s Evasion is 2 higher.' }),
];

const COMPANION = feature('Companion', {
  reminder:
    'Its Evasion starts at 10, and its tokens are its Stress. With all marked, it is away until a long rest.',
  byHand: 'When a rest move clears your Stress, take as many tokens off.',
  passives: [mod('holds-tokens', 3)],
  abilities: [
    action({
      name: ATTACK,
      target: foe(),
      roll: spellcast(),
      steps: [damage(dice('d6', 'proficiency'), 'physical')],
    }),
    action({
      name: 'Command',
      roll: spellcast(),
      steps: [remind('Your companion does as you ask.')],
    }),
    offer('roll', ['spellcast'], {
      name: 'Companion’s Experience',
      cost: { hope: 1 },
      modifiers: [mod('bonus', 2)],
    }),
    action({
      name: 'Companion takes damage',
      steps: [
        tokens(1),
        when(['tokens-full'], [remind('With no slot left, it leaves the scene.')]),
      ],
    }),
    action({ name: 'Companion levels up', options: TRAINING }),
    auto('long-rest', [], { steps: [when(['tokens-full'], [tokens(-1)])] }),
  ],
});

const FOCUSED = grant('Ranger’s Focus', 'temporary', {
  reminder: 'You know which way your Focus is. These are only for attacks on it.',
  abilities: [
    offer('dealt', [], { name: 'Stress your Focus', steps: [them(mark('stress'))] }),
    offer('rolled', ['attack', 'failed'], {
      name: 'End your Focus to reroll',
      modifiers: [mod('reroll-both')],
      steps: [them(end('Focus')), end()],
    }),
  ],
});

const wary = (name: string, reminder: string) =>
  feature(name, {
    reminder,
    abilities: [offer('attacked', [], { modifiers: [mod('evasion', 2)] })],
  });

export const RANGER: BuiltInClass = {
  name: 'Ranger',
  domains: ['Bone', 'Sage'],
  evasion: 12,
  hp: 6,
  hopeFeature: able(
    'Hold Them Off',
    offer('rolled', ['weapon', 'success'], { cost: THREE_HOPE, modifiers: [mod('spread', 2)] }),
  ),
  features: [
    able(
      'Ranger’s Focus',
      action({
        cost: { hope: 1 },
        target: foe(),
        roll: { trait: 'weapon' },
        steps: [
          weaponDamage(),
          them(grant('Focus', 'temporary', { isSole: true, conditions: ['Focus'] })),
          FOCUSED,
        ],
      }),
    ),
  ],
  items: ['Hunting trophy', 'Broken compass'],
  suggested: { traits: [2, 0, 1, 1, -1, 0], weapons: ['Shortbow'], armor: 'Leather Armor' },
  subclasses: [
    {
      name: 'Beastbound',
      spellcast: 'agility',
      foundation: [COMPANION],
      specialization: [
        able('Expert Training', action({ limit: { per: 'ever' }, options: TRAINING })),
        wary('Battle-Bonded', 'Only against a foe that has your companion in Melee.'),
      ],
      mastery: [
        able('Advanced Training', action({ limit: { per: 'ever' }, options: TRAINING, picks: 2 })),
        feature('Loyal Friend', {
          reminder: 'Only within Close range of each other, for a hit that would fell one of you.',
          abilities: [
            offer('taking', [], {
              limit: { per: 'long-rest', slot: 0 },
              modifiers: [mod('negate')],
              steps: [byHand('Add a token to Companion.')],
            }),
            action({
              name: 'Shield your companion',
              limit: { per: 'long-rest', slot: 0 },
              steps: [byHand('Take its damage yourself.')],
            }),
          ],
        }),
      ],
    },
    {
      name: 'Wayfinder',
      spellcast: 'agility',
      foundation: [
        able(
          'Ruthless Predator',
          offer('damage', [], { cost: { stress: 1 }, modifiers: [mod('extra-die')] }),
          auto('damage', [], { steps: [them(when(['severe'], [mark('stress')]))] }),
        ),
        story(
          'Path Forward',
          'You know the quickest way to anywhere that you, or something you carry, has been.',
        ),
      ],
      specialization: [wary('Elusive Predator', 'Only against your Focus.')],
      mastery: [
        feature('Apex Predator', {
          reminder: 'Only against your Focus.',
          abilities: [
            offer('roll', ['attack'], {
              cost: { hope: 1 },
              steps: [when(['success'], [lose('fear')])],
            }),
          ],
        }),
      ],
    },
  ],
};
