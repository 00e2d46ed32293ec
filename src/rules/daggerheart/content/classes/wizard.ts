import {
  action,
  byHand,
  chance,
  clear,
  dice,
  gain,
  mark,
  mod,
  offer,
  per,
  them,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, hopeOrStress, passive, story, THREE_HOPE } from './shared';

const faceYourFear = (amount: number) => [
  mod('damage', { amount, die: 10 }, { on: ['with-fear'] }),
];

export const WIZARD: BuiltInClass = {
  name: 'Wizard',
  domains: ['Codex', 'Splendor'],
  evasion: 11,
  hp: 5,
  hopeFeature: able(
    'Not This Time',
    action({
      cost: THREE_HOPE,
      steps: [byHand('A foe in Far range rolls its attack, or its damage, again.')],
    }),
  ),
  features: [
    story('Prestidigitation', 'Small, harmless tricks of magic, whenever you like.'),
    feature('Strange Patterns', {
      reminder:
        'Pick a number from 1 to 12 at a long rest. Use this whenever a duality die shows it.',
      abilities: [action({ options: hopeOrStress() })],
    }),
  ],
  items: ['Half-translated book', 'Tiny elemental pet'],
  suggested: { traits: [-1, 0, 0, 1, 1, 2], weapons: ['Greatstaff'], armor: 'Leather Armor' },
  subclasses: [
    {
      name: 'School of Knowledge',
      spellcast: 'knowledge',
      foundation: [
        passive('Prepared', mod('extra-card')),
        able(
          'Adept',
          offer('roll', ['experience'], {
            cost: { stress: 1 },
            modifiers: [mod('double-experience')],
          }),
        ),
      ],
      specialization: [
        passive('Accomplished', mod('extra-card')),
        feature('Perfect Recall', {
          reminder: 'Use it just after you pay to recall a card.',
          abilities: [action({ limit: { per: 'rest' }, steps: [clear('stress')] })],
        }),
      ],
      mastery: [
        passive('Brilliant', mod('extra-card')),
        feature('Honed Expertise', {
          reminder: 'Use it for each Experience that you paid a Hope for.',
          abilities: [
            offer('rolled', ['experience'], { steps: [chance(dice('d6'), 5, [gain('hope')])] }),
          ],
        }),
      ],
    },
    {
      name: 'School of War',
      spellcast: 'knowledge',
      foundation: [
        passive('Battlemage', mod('hp')),
        feature('Face Your Fear', { passives: faceYourFear(1) }),
      ],
      specialization: [
        passive('Conjure Shield', mod('evasion', per('proficiency'), { when: 'hopeful' })),
        feature('Fueled by Fear', { replaces: 'Face Your Fear', passives: faceYourFear(2) }),
      ],
      mastery: [
        able(
          'Thrive in Chaos',
          offer('dealt', ['attack'], { cost: { stress: 1 }, steps: [them(mark('hp'))] }),
        ),
        feature('Have No Fear', { replaces: 'Fueled by Fear', passives: faceYourFear(3) }),
      ],
    },
  ],
};
