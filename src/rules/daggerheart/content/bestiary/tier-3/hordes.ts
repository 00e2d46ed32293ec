import { action, clear, mark, offer, per, them } from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { act, ATTACK, horde, ONCE_A_SCENE, passive, pcs, react, standard } from '../write';

export const hordes = (): StatBlock[] => [
  {
    name: 'Night Children',
    tier: 3,
    type: 'horde',
    about: 'Fiends of the dark that carry victims home to their master. Each HP is 2 of them.',
    difficulty: 16,
    thresholds: [17, 32],
    hp: 7,
    stress: 4,
    attack: ['Fangs & Claws', '+1', 'melee', '3d6+8', 'physical'],
    experiences: { Terrorize: 3 },
    features: [
      horde('2d6+2'),
      act(
        'Swell Ranks',
        action({
          limit: ONCE_A_SCENE,
          spend: { of: 'stress' },
          steps: [clear('hp', per('spent'))],
        }),
      ),
      react(
        'Overwhelm',
        offer('struck', ['attack', 'wounded'], {
          cost: { stress: 1 },
          target: pcs('melee'),
          roll: ATTACK,
          steps: [standard],
        }),
      ),
    ],
  },
  {
    name: 'Vampire Bat Swarm',
    tier: 3,
    type: 'horde',
    about: 'A thirsty cloud of wings. Each HP is 5 bats.',
    difficulty: 15,
    thresholds: [16, 30],
    hp: 8,
    stress: 3,
    attack: ['Fangs', '+1', 'melee', '3d6+6', 'physical'],
    experiences: { Blood: 3 },
    features: [
      horde('2d6'),
      passive(
        'Blinding Multitude',
        'Anyone in its Melee range has disadvantage to attack other adversaries.',
      ),
      react(
        'Bloodsuckers',
        offer('dealt', [], { cost: { stress: 1 }, steps: [them(mark('hp')), clear('hp')] }),
      ),
    ],
  },
];
