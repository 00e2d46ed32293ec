import type { AbilityOption } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  allies,
  ally,
  auto,
  clear,
  end,
  foe,
  gain,
  grant,
  mark,
  mod,
  offer,
  party,
  per,
  reaction,
  them,
  vault,
  weaponDamage,
  when,
} from '../../abilities/write';
import { card, type BuiltInCard } from '../entry';

const HOPE_OR_STRESS: AbilityOption[] = [
  { name: 'Hope', steps: [gain('hope')] },
  { name: 'Stress', steps: [clear('stress')] },
];

const vitality = (
  name: string,
  stat: 'hp' | 'stress' | 'thresholds',
  amount: number,
): AbilityOption => ({
  name,
  steps: [
    grant(`Vitality: ${name}`, 'ended', { isPermanent: true, passives: [mod(stat, amount)] }),
  ],
});

const CRY_FADES = auto('rolled', ['action', 'failed', 'with-fear'], {
  steps: [party(end('Battle Cry'))],
});

const REAP = them(mark('hp', 5));

export const blade = (): BuiltInCard[] => [
  card('Get Back Up', 1, 1, {
    abilities: [
      offer('taking', ['severe'], { cost: { stress: 1 }, modifiers: [mod('less-severe')] }),
    ],
  }),
  card('Not Good Enough', 1, 1, { passives: [mod('reroll-low', 2)] }),
  card('Whirlwind', 1, 0, {
    reminder: 'Every target, the first too, must be within Very Close range.',
    abilities: [
      offer('rolled', ['attack', 'success'], {
        cost: { hope: 1 },
        modifiers: [mod('spread-half', ANY)],
      }),
    ],
  }),
  card('A Soldier’s Bond', 2, 1, {
    reminder: 'Praise them, or ask about one of their talents.',
    abilities: [
      action({
        limit: { per: 'long-rest' },
        target: ally(),
        steps: [gain('hope', 3), them(gain('hope', 3))],
      }),
    ],
  }),
  card('Reckless', 2, 1, {
    abilities: [offer('roll', ['attack'], { cost: { stress: 1 }, modifiers: [mod('advantage')] })],
  }),
  card('Scramble', 3, 1, {
    reminder: 'Only against a creature in Melee range. You slip out of its reach.',
    abilities: [offer('taking', [], { limit: { per: 'rest' }, modifiers: [mod('negate')] })],
  }),
  card('Versatile Fighter', 3, 1, {
    byHand: 'Edit an equipped weapon to roll whichever trait you like.',
    abilities: [offer('damage', [], { cost: { stress: 1 }, modifiers: [mod('max-die')] })],
  }),
  card('Deadly Focus', 4, 2, {
    abilities: [
      action({
        limit: { per: 'rest' },
        steps: [
          grant('Deadly Focus', 'scene', {
            reminder: 'Name one foe. End this before you attack any other.',
            passives: [mod('proficiency')],
            abilities: [auto('dealt', ['defeated'], { steps: [end()] })],
          }),
        ],
      }),
    ],
  }),
  card('Fortified Armor', 4, 0, { passives: [mod('thresholds', 2, { when: 'armored' })] }),
  card('Champion’s Edge', 5, 1, {
    abilities: [
      offer('rolled', ['attack', 'critical'], {
        name: 'Champion’s Edge: Heal',
        cost: { hope: 1 },
        steps: [clear('hp')],
      }),
      offer('rolled', ['attack', 'critical'], {
        name: 'Champion’s Edge: Mend',
        cost: { hope: 1 },
        steps: [clear('armor')],
      }),
      offer('rolled', ['attack', 'critical'], {
        name: 'Champion’s Edge: Wound',
        cost: { hope: 1 },
        steps: [them(mark('hp'))],
      }),
    ],
  }),
  card('Vitality', 5, 0, {
    abilities: [
      action({
        limit: { per: 'ever' },
        steps: [vault],
        picks: 2,
        options: [
          vitality('HP', 'hp', 1),
          vitality('Stress', 'stress', 1),
          vitality('Thresholds', 'thresholds', 2),
        ],
      }),
    ],
  }),
  card('Battle-Hardened', 6, 2, {
    abilities: [
      offer('dying', [], { cost: { hope: 1 }, limit: { per: 'long-rest' }, steps: [clear('hp')] }),
    ],
  }),
  card('Rage Up', 6, 1, {
    abilities: [
      offer('roll', ['attack'], {
        cost: { stress: 1 },
        repeats: 2,
        modifiers: [mod('damage', per('strength', 2))],
      }),
    ],
  }),
  card('Blade-Touched', 7, 1, {
    passives: [
      mod('bonus', 2, { on: ['attack'], when: 'touched' }),
      mod('severe', 4, { when: 'touched' }),
    ],
  }),
  card('Glancing Blow', 7, 1, {
    abilities: [
      offer('rolled', ['attack', 'failed'], {
        cost: { stress: 1 },
        target: foe(),
        steps: [weaponDamage(per('half-proficiency'))],
      }),
    ],
  }),
  card('Battle Cry', 8, 2, {
    reminder: 'Shout as you charge in. It reaches those who can hear.',
    abilities: [
      action({
        limit: { per: 'long-rest' },
        steps: [
          allies(clear('stress')),
          allies(gain('hope')),
          allies(
            grant('Battle Cry', 'ended', {
              passives: [mod('advantage', 1, { on: ['attack'] })],
              abilities: [CRY_FADES],
            }),
          ),
          grant('Battle Cry', 'ended', { abilities: [CRY_FADES] }),
        ],
      }),
    ],
  }),
  card('Frenzy', 8, 3, {
    abilities: [
      action({
        limit: { per: 'long-rest' },
        steps: [
          grant('Frenzy', 'scene', {
            conditions: ['Frenzied'],
            reminder: 'It ends once no foe is in sight.',
            passives: [mod('no-armor'), mod('damage', 10), mod('severe', 8)],
          }),
        ],
      }),
    ],
  }),
  card('Gore and Glory', 9, 2, {
    abilities: [
      offer('rolled', ['weapon', 'critical'], { options: HOPE_OR_STRESS }),
      offer('dealt', ['defeated'], { options: HOPE_OR_STRESS }),
    ],
  }),
  card('Reaper’s Strike', 9, 3, {
    reminder: 'If it misses your first choice, the GM says who else in range it would hit.',
    abilities: [
      offer('roll', ['weapon'], {
        cost: { hope: 1 },
        limit: { per: 'long-rest' },
        modifiers: [mod('no-damage')],
        steps: [
          REAP,
          grant('Reaping', 'scene', {
            ends: ['action'],
            abilities: [
              offer('rolled', ['weapon', 'failed'], {
                name: 'Reap Another',
                target: foe(),
                steps: [REAP, end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  card('Battle Monster', 10, 0, {
    abilities: [
      offer('rolled', ['attack', 'success'], {
        cost: { stress: 4 },
        modifiers: [mod('no-damage')],
        steps: [them(mark('hp', per('own-hp')))],
      }),
    ],
  }),
  card('Onslaught', 10, 3, {
    reminder: 'Retaliate when a foe in your weapon’s reach hurts an ally, and not you.',
    abilities: [
      auto('damage', ['weapon', 'success'], { steps: [them(when(['minor'], [mark('hp')]))] }),
      action({
        name: 'Onslaught: Retaliate',
        cost: { stress: 1 },
        target: foe(),
        steps: [reaction(15, [mark('hp')])],
      }),
    ],
  }),
];
