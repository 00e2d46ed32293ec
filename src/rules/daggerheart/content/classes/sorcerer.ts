import type { AbilityOption } from '../../abilities/ability';
import type { Modifier } from '../../abilities/modifier';
import {
  action,
  auto,
  byHand,
  dice,
  end,
  grant,
  mod,
  offer,
  remind,
  spellcast,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, choice, story, THREE_HOPE, traitOptions } from './shared';

const transcend = (name: string, modifier: Modifier): AbilityOption => ({
  name,
  steps: [grant(`Transcendence: ${name}`, 'rest', { passives: [modifier] })],
});

const CHARGED = grant('Charged', 'long-rest', {
  abilities: [
    offer('damage', ['attack', 'magic'], {
      name: 'Arcane Charge',
      modifiers: [mod('damage', 10)],
      steps: [end()],
    }),
    offer('rolled', ['attack', 'success'], {
      name: 'Charge the reaction',
      steps: [byHand('The Difficulty of resisting this spell is 3 higher.'), end()],
    }),
  ],
});

const STRESS = { cost: { stress: 1 } };

export const SORCERER: BuiltInClass = {
  name: 'Sorcerer',
  domains: ['Arcana', 'Midnight'],
  evasion: 10,
  hp: 6,
  hopeFeature: able(
    'Volatile Magic',
    offer('damage', ['attack', 'magic'], { cost: THREE_HOPE, modifiers: [mod('reroll-low', 0)] }),
  ),
  features: [
    story('Arcane Sense', 'You feel magic, in people and in things, out to Close range.'),
    able(
      'Minor Illusion',
      action({
        roll: spellcast(10),
        steps: [
          remind(
            'An image up to your own size, in Close range. It fools anyone who is no nearer than that.',
          ),
        ],
      }),
    ),
    able(
      'Channel Raw Power',
      action({
        limit: { per: 'long-rest' },
        options: [
          { name: 'Hope', steps: [byHand('Vault a card, and gain its level in Hope.')] },
          {
            name: 'Damage',
            steps: [byHand('Vault a card, and add twice its level to a spell’s damage.')],
          },
        ],
      }),
    ),
  ],
  items: ['Whispering orb', 'Family heirloom'],
  suggested: { traits: [0, -1, 1, 2, 1, 0], weapons: ['Dualstaff'], armor: 'Gambeson Armor' },
  subclasses: [
    {
      name: 'Elemental Origin',
      spellcast: 'instinct',
      foundation: [
        feature('Elementalist', {
          reminder: 'You shape one element. It helps a roll or that roll’s damage, never both.',
          abilities: [
            offer('roll', ['action'], { cost: { hope: 1 }, modifiers: [mod('bonus', 2)] }),
            offer('damage', [], { cost: { hope: 1 }, modifiers: [mod('damage', 3)] }),
          ],
        }),
      ],
      specialization: [
        able(
          'Natural Evasion',
          offer('attacked', [], { ...STRESS, modifiers: [mod('evasion', dice('d6'))] }),
        ),
      ],
      mastery: [
        able(
          'Transcendence',
          action({
            limit: { per: 'long-rest' },
            picks: 2,
            options: [
              transcend('Severe threshold', mod('severe', 4)),
              {
                name: 'A trait',
                steps: [
                  choice(
                    'Transcendence: raise a trait',
                    traitOptions('Transcendence: Trait', 'rest'),
                  ),
                ],
              },
              transcend('Proficiency', mod('proficiency')),
              transcend('Evasion', mod('evasion', 2)),
            ],
          }),
        ),
      ],
    },
    {
      name: 'Primal Origin',
      spellcast: 'instinct',
      foundation: [
        feature('Manipulate Magic', {
          reminder: 'One of these, for a spell or a magic weapon’s attack.',
          abilities: [
            offer('rolled', ['action'], { ...STRESS, modifiers: [mod('bonus', 2)] }),
            offer('rolled', ['action'], {
              ...STRESS,
              name: 'One more target',
              modifiers: [mod('spread')],
            }),
            offer('damage', ['magic'], {
              ...STRESS,
              name: 'Double a die',
              modifiers: [mod('best-twice')],
            }),
            action({
              ...STRESS,
              name: 'Extend the reach',
              steps: [remind('It reaches one range further.')],
            }),
          ],
        }),
      ],
      specialization: [
        feature('Enchanted Aid', {
          reminder: 'The swap is for a roll that you helped with.',
          passives: [mod('help-die', dice('d8'), { on: ['spellcast'] })],
          abilities: [
            offer('ally-rolled', ['spellcast'], {
              limit: { per: 'long-rest' },
              modifiers: [mod('swap-dice')],
            }),
          ],
        }),
      ],
      mastery: [
        able(
          'Arcane Charge',
          action({ cost: { hope: 2 }, steps: [CHARGED] }),
          auto('taking', ['magic'], { steps: [CHARGED] }),
        ),
      ],
    },
  ],
};
