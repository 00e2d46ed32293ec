import type { AbilityOption, Step } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  allies,
  ally,
  auto,
  byTier,
  chance,
  clear,
  condition,
  damage,
  dice,
  end,
  foe,
  gain,
  grant,
  halfDamage,
  lift,
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  reaction,
  remind,
  them,
  vault,
  weaponDamage,
} from '../../abilities/write';
import { card, type BuiltInCard } from '../entry';

const STRESS_OR_HOPE: AbilityOption[] = [
  { name: 'Stress', steps: [clear('stress')] },
  { name: 'Hope', steps: [gain('hope')] },
];

const HP_OR_STRESS: AbilityOption[] = [
  { name: 'HP', steps: [clear('hp')] },
  { name: 'Stress', steps: [clear('stress', dice('1d4'))] },
];

/** The same choice for everyone in one tap, or a choice that each makes on their own sheet. */
const forEveryone = (
  name: string,
  options: AbilityOption[],
  aim: (step: Step) => Step,
): AbilityOption[] => [
  ...options.map((option) => ({ ...option, steps: option.steps.map(aim) })),
  {
    name: 'Each chooses',
    steps: [aim(grant(name, 'scene', { abilities: [action({ steps: [end()], options })] }))],
  },
];

export const valor = (): BuiltInCard[] => [
  card('Bare Bones', 1, 0, {
    passives: [
      mod('armor', 3, { when: 'unarmored' }),
      mod('armor', per('strength'), { when: 'unarmored' }),
      mod('major', byTier(9, 11, 13, 15), { when: 'unarmored' }),
      mod('severe', byTier(19, 24, 31, 38), { when: 'unarmored' }),
      // Without armor, Severe starts at twice the level, and this card adds the level only once.
      mod('severe', per('level', -1), { when: 'unarmored' }),
    ],
  }),
  card('Forceful Push', 1, 0, {
    reminder: 'Use your primary weapon, on a foe in Melee range. Only a push can Unbalance.',
    abilities: [
      action({
        target: foe('melee'),
        roll: { trait: 'weapon' },
        modifiers: [mod('damage', dice('d6'), { on: ['with-hope'] })],
        steps: [weaponDamage(), remind('They are shoved out to Close range.')],
      }),
      // An attack with a weapon is that weapon's own, and not the card's.
      offer('rolled', ['primary', 'success'], {
        name: 'Forceful Push: Unbalance',
        cost: { hope: 1 },
        steps: [them(condition('Vulnerable'))],
      }),
    ],
  }),
  card('I Am Your Shield', 1, 1, {
    reminder: 'The ally must be within Very Close range.',
    abilities: [
      offer('ally-taking', [], {
        cost: { stress: 1 },
        modifiers: [mod('intercept')],
        steps: [
          grant('I Am Your Shield', 'scene', {
            abilities: [
              offer('taking', ['armor-marked'], {
                name: 'Another Armor Slot',
                cost: { armor: 1 },
                repeats: ANY,
                modifiers: [mod('less-severe')],
              }),
              auto('taking', [], { steps: [end()] }),
            ],
          }),
        ],
      }),
    ],
  }),
  card('Body Basher', 2, 1, {
    passives: [mod('damage', per('strength'), { on: ['weapon', 'melee'] })],
  }),
  card('Bold Presence', 2, 0, {
    abilities: [
      offer('roll', ['presence'], {
        cost: { hope: 1 },
        modifiers: [mod('bonus', per('strength'))],
      }),
      action({
        name: 'Stand Unshaken',
        limit: { per: 'rest' },
        steps: [remind('Say how your bearing wards off a condition, just as you would gain it.')],
        options: [
          ...['Restrained', 'Vulnerable'].map((name) => ({ name, steps: [lift(name)] })),
          { name: 'Another', steps: [remind('That condition does not take hold.')] },
        ],
      }),
    ],
  }),
  card('Critical Inspiration', 3, 1, {
    abilities: [
      offer('rolled', ['attack', 'critical'], {
        limit: { per: 'rest' },
        target: ally('very-close', ANY),
        options: forEveryone('Critical Inspiration', STRESS_OR_HOPE, them),
      }),
    ],
  }),
  card('Lean on Me', 3, 1, {
    reminder: 'Offer them comfort or courage.',
    abilities: [
      offer('ally-rolled', ['action', 'failed'], {
        limit: { per: 'long-rest' },
        steps: [clear('stress', 2), them(clear('stress', 2))],
      }),
    ],
  }),
  card('Goad Them On', 4, 1, {
    abilities: [
      action({
        target: foe('close'),
        roll: { trait: 'presence' },
        steps: [
          them(mark('stress')),
          them(
            grant('Goaded', 'ended', {
              ends: ['attack'],
              reminder: 'In their next spotlight, they must attack whoever taunted them.',
              passives: [mod('hampered')],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Support Tank', 4, 2, {
    reminder: 'One die, for an ally within Close range.',
    abilities: [
      offer('ally-rolled', ['failed'], {
        name: 'Support Tank: Hope Die',
        cost: { hope: 2 },
        modifiers: [mod('reroll-hope')],
      }),
      offer('ally-rolled', ['failed'], {
        name: 'Support Tank: Fear Die',
        cost: { hope: 2 },
        modifiers: [mod('reroll-fear')],
      }),
    ],
  }),
  card('Armorer', 5, 1, {
    reminder: 'Mend your allies’ armor when you repair your own in a rest.',
    passives: [mod('armor', 1, { when: 'armored' })],
    abilities: [action({ steps: [allies(clear('armor'))] })],
  }),
  card('Rousing Strike', 5, 1, {
    reminder: 'It reaches those who can see or hear you.',
    abilities: [
      offer('rolled', ['attack', 'critical'], {
        limit: { per: 'rest' },
        options: forEveryone('Rousing Strike', HP_OR_STRESS, party),
      }),
    ],
  }),
  card('Inevitable', 6, 1, {
    abilities: [
      auto('rolled', ['action', 'failed'], {
        steps: [
          grant('Inevitable', 'ended', {
            ends: ['action'],
            passives: [mod('advantage', 1, { on: ['action'] })],
          }),
        ],
      }),
    ],
  }),
  card('Rise Up', 6, 2, {
    reminder: 'Mark the Stress again if the wound did not come from an attack.',
    passives: [mod('severe', per('proficiency'))],
    abilities: [auto('taking', ['wounded'], { steps: [clear('stress')] })],
  }),
  card('Shrug It Off', 7, 1, {
    abilities: [
      offer('taking', [], {
        cost: { stress: 1 },
        modifiers: [mod('less-severe')],
        steps: [chance(dice('d6'), 4, [], [vault])],
      }),
    ],
  }),
  card('Valor-Touched', 7, 1, {
    passives: [mod('armor', 1, { when: 'touched' })],
    abilities: [
      auto('taking', ['wounded', 'no-armor-marked'], { while: 'touched', steps: [clear('armor')] }),
    ],
  }),
  card('Full Surge', 8, 1, {
    abilities: [
      action({
        cost: { stress: 3 },
        limit: { per: 'long-rest' },
        steps: [grant('Full Surge', 'rest', { passives: [mod('traits', 2)] })],
      }),
    ],
  }),
  card('Ground Pound', 8, 2, {
    abilities: [
      action({
        cost: { hope: 2 },
        target: foe('very-close', ANY),
        roll: { trait: 'strength' },
        steps: [
          reaction(17, [damage(dice('4d10+8'), 'physical')], [halfDamage]),
          remind('They are flung out to Far range.'),
        ],
      }),
    ],
  }),
  card('Hold the Line', 9, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [
          grant('Hold the Line', 'ended', {
            reminder:
              'Seize any foe that comes within Very Close range. It ends if you move, or for 2 of the GM’s Fear.',
            abilities: [
              action({
                name: 'Seize a Foe',
                target: foe('very-close'),
                steps: [
                  remind('They are dragged into Melee range.'),
                  them(
                    grant('Held', 'ended', {
                      conditions: ['Restrained'],
                      partOf: 'Hold the Line',
                      abilities: [
                        offer('acts', [], { name: 'Break Free', steps: [lose('fear', 2), end()] }),
                      ],
                    }),
                  ),
                ],
              }),
              auto('rolled', ['failed', 'with-fear'], { steps: [end()] }),
            ],
          }),
        ],
      }),
    ],
  }),
  card('Lead by Example', 9, 3, {
    abilities: [
      offer('dealt', [], {
        cost: { stress: 1 },
        steps: [
          party(
            grant('Lead by Example', 'scene', {
              reminder: 'For the next of you to attack that same foe.',
              abilities: [
                offer('rolled', ['attack'], {
                  steps: [party(end('Lead by Example'))],
                  options: STRESS_OR_HOPE,
                }),
              ],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Unbreakable', 10, 4, {
    abilities: [offer('dying', [], { steps: [clear('hp', dice('d6')), vault] })],
  }),
  card('Unyielding Armor', 10, 1, {
    abilities: [
      auto('taking', ['armor-marked'], {
        steps: [chance(dice('d6', 'proficiency'), 6, [clear('armor')])],
      }),
    ],
  }),
];
