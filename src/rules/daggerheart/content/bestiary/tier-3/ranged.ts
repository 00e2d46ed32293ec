import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  clear,
  damage,
  dice,
  halfDamage,
  lift,
  lose,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { act, due, passive, pcs, react, resist, summon } from '../write';
import { afflict, grip, joinsIn } from './shared';

export const ranged = (): StatBlock[] => [
  {
    name: 'Demon of Jealousy',
    tier: 3,
    type: 'ranged',
    about: 'A spindly grudge-bearer that wants whatever you have.',
    difficulty: 17,
    thresholds: [17, 30],
    hp: 6,
    stress: 6,
    attack: ['Psychic Assault', '+4', 'far', '3d8+3', 'magic'],
    experiences: { Manipulation: 3 },
    features: [
      passive('Unprotected Mind', mod('direct', 1, { on: ['weapon'] })),
      react(
        'My Turn',
        offer('struck', ['attack', 'wounded'], {
          target: pcs(),
          steps: [lose('fear', per('marked')), them(mark('hp', per('marked')))],
        }),
        'Only if you have that much Fear.',
      ),
      joinsIn('Rivalry', { stress: 1 }, dice('1d4'), 'Close'),
      react(
        'What’s Yours Is Mine',
        offer('pc-struck', ['severe'], {
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [
            resist('finesse', [remind('The Demon takes an item or a consumable of its choice.')]),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Phoenix',
    tier: 3,
    type: 'ranged',
    about: 'An undying firebird, forever fleeing those who covet its feathers.',
    difficulty: 18,
    thresholds: [19, 30],
    hp: 6,
    stress: 6,
    attack: ['Fire Bolt', '+4', 'very-far', '3d10+3', 'magic'],
    experiences: { Bright: 4, Legendary: 3 },
    features: [
      passive(
        'Purifying Aura',
        action({
          target: pcs('melee'),
          steps: [them(lose('hope')), them(lift('Vulnerable')), them(lift('Restrained'))],
          options: [
            { name: 'HP', steps: [them(clear('hp'))] },
            { name: 'Stress', steps: [them(clear('stress'))] },
          ],
        }),
        'The choice of a PC who acts beside it and has a Hope. Their other conditions end too.',
      ),
      react(
        'Fireseed',
        auto('taking', ['wounded'], { steps: [summon('Minor Fire Elemental')] }),
        'It appears in Very Close range.',
      ),
      react(
        'Resurrection',
        offer('dying', [], { target: pcs('melee'), steps: [damage(dice('3d4'), 'magic', true)] }),
        'It falls to ash and leaves an egg, which nothing can harm and which burns whoever touches it. A fresh Phoenix hatches in a week.',
      ),
    ],
  },
  {
    name: 'Vault Guardian Turret',
    tier: 3,
    type: 'ranged',
    about: 'A many-legged cannon that picks one intruder at a time.',
    difficulty: 16,
    thresholds: [20, 32],
    hp: 5,
    stress: 4,
    attack: ['Magitech Cannon', '+3', 'far', '3d10+3', 'magic'],
    features: [
      passive(
        'Slow Firing',
        mod('slow', 1, { on: ['weapon'] }),
        'Only its standard attack has to wait.',
      ),
      act(
        'Mark Target',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            grip('Target lock', null),
            afflict('Marked', 'scene', {
              partOf: 'Target lock',
              passives: [mod('halve-evasion')],
              reminder: 'End it when you become Hidden.',
            }),
          ],
        }),
      ),
      joinsIn('Concentrate Fire', { stress: 1 }, dice('3d10+3'), 'Far'),
      react(
        'Detonation',
        due('dying', [], {
          target: pcs('close', ANY),
          steps: [resist('agility', [damage(dice('3d20'), 'physical')], [halfDamage])],
        }),
      ),
    ],
  },
];
