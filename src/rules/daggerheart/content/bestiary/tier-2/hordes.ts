import { ANY } from '../../../abilities/amount';
import {
  action,
  damage,
  dice,
  end,
  gain,
  grant,
  halfDamage,
  lose,
  mark,
  mod,
  offer,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { afflict, inflict, sustain } from '../tier-1/shared';
import { act, attack, due, horde, momentum, pcs, resist, standard } from '../write';

const MADDENED = inflict('Maddened', 'Vulnerable', 'scene', {
  partOf: 'Cawing',
  reminder: 'Spend a Hope at once to avoid it. Damaging the Flock ends it.',
  abilities: [action({ cost: { hope: 1 }, steps: [end()] })],
});

export const hordes = (): StatBlock[] => [
  {
    name: 'Archer Squadron',
    tier: 2,
    type: 'horde',
    about: 'Drilled archers who stay together and loose as one. Each HP is 2 of them.',
    difficulty: 13,
    thresholds: [8, 16],
    hp: 4,
    stress: 3,
    attack: ['Longbow', '+0', 'far', '2d6+3', 'physical'],
    features: [
      horde('1d6+3'),
      act(
        'Focused Volley',
        attack({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          modifiers: [mod('advantage')],
          steps: [damage(dice('1d10+4'), 'physical')],
        }),
        'Everyone in Close range of one point.',
      ),
      act(
        'Suppressing Fire',
        action({
          cost: { stress: 1 },
          steps: [
            grant('Suppressing', 'scene', {
              abilities: [
                action({
                  name: 'Move under fire',
                  target: pcs('far', ANY),
                  steps: [resist('agility', [damage(dice('2d6+3'), 'physical')], [halfDamage])],
                }),
                due('pc-rolled', ['with-fear'], { name: 'The volleys stop', steps: [end()] }),
              ],
            }),
          ],
        }),
        'It covers Close range around a point in Far range, against whoever moves there.',
      ),
    ],
  },
  {
    name: 'Demonic Hound Pack',
    tier: 2,
    type: 'horde',
    about: 'Dogs with hellfire behind their ribs, eager to please. Each HP is 1 of them.',
    difficulty: 15,
    thresholds: [11, 23],
    hp: 6,
    stress: 3,
    attack: ['Claws and Fangs', '+0', 'melee', '2d8+2', 'physical'],
    experiences: { 'Scent Tracking': 3 },
    features: [
      horde('2d4+1'),
      act(
        'Dreadhowl',
        action({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [them(when(['no-hope'], [mark('stress', 2)], [lose('hope')]))],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Electric Eels',
    tier: 2,
    type: 'horde',
    about: 'A crackling shoal that rings its prey. Each HP is 2 of them.',
    difficulty: 14,
    thresholds: [10, 20],
    hp: 5,
    stress: 3,
    attack: ['Shocking Bite', '+0', 'melee', '2d6+4', 'physical'],
    features: [
      horde('2d4+1'),
      act(
        'Paralyzing Shock',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [standard, them(when(['wounded'], [gain('fear')]))],
        }),
      ),
    ],
  },
  {
    name: 'Entombed Skin Beetles',
    tier: 2,
    type: 'horde',
    about: 'Tomb beetles that eat from the inside out. Each HP is 5 of them.',
    difficulty: 14,
    thresholds: [10, 20],
    hp: 5,
    stress: 3,
    attack: ['Pincers', '+0', 'melee', '2d8+2', 'physical'],
    experiences: { Tombs: 3 },
    features: [
      horde('2d4+1'),
      { ...momentum(), kind: 'passive' },
      act(
        'Omophagous',
        action({
          cost: { hp: 1 },
          target: pcs('melee'),
          steps: [
            them(mark('stress')),
            afflict('Infected', 'ended', {
              ends: ['hp-cleared', 'stress-cleared'],
              abilities: [
                offer('acts', [], {
                  name: 'Rolled with Fear',
                  steps: [damage(6, 'physical', true)],
                }),
              ],
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Flock of Feather Fiends',
    tier: 2,
    type: 'horde',
    about: 'Dead crows with glowing eyes, going for yours. Each HP is 3 of them.',
    difficulty: 14,
    thresholds: [10, 20],
    hp: 5,
    stress: 3,
    attack: ['Peck and Claw', '+0', 'melee', '2d6+2', 'magic'],
    experiences: { Fly: 2, Swarm: 2 },
    features: [
      horde('1d6+1'),
      act(
        'Maddening Cacophony',
        action({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [
            sustain(
              'Cawing',
              undefined,
              due('struck', [], {
                name: 'Silenced',
                target: pcs(),
                steps: [them(end('Maddened'))],
              }),
            ),
            resist('instinct', [MADDENED]),
          ],
        }),
      ),
    ],
  },
];
