import {
  action,
  auto,
  byHand,
  end,
  foe,
  grant,
  lose,
  mark,
  mod,
  offer,
  them,
  tokensOn,
  weaponDamage,
  when,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, passive, story, THREE_HOPE } from './shared';

const COMPANION = passive('Companion', mod('companion'));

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
        passive('Expert Training', mod('companion-training')),
        wary('Battle-Bonded', 'Only against a foe that has your companion in Melee.'),
      ],
      mastery: [
        passive('Advanced Training', mod('companion-training', 2)),
        feature('Loyal Friend', {
          reminder: 'Only within Close range of each other, for a hit that would fell one of you.',
          abilities: [
            offer('taking', [], {
              limit: { per: 'long-rest', slot: 0 },
              modifiers: [mod('negate')],
              steps: [tokensOn('Companion', 1)],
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
              // A step for the target waits for the hit.
              steps: [them(lose('fear'))],
            }),
          ],
        }),
      ],
    },
  ],
};
