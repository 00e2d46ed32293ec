import { ANY } from '../../../abilities/amount';
import {
  action,
  damage,
  dice,
  mod,
  offer,
  per,
  setTokens,
  tokensOn,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { onArrival } from '../tier-3/shared';
import {
  act,
  again,
  ATTACK,
  countdown,
  due,
  horde,
  passive,
  pcs,
  react,
  relentless,
  resistant,
  standard,
} from '../write';
import { overwhelm } from './shared';

export const hordes = (): StatBlock[] => [
  {
    name: 'Ghastly Legion',
    tier: 4,
    type: 'horde',
    about: 'A ghost army, woken to keep an old oath. Each HP is 10 of them.',
    difficulty: 17,
    thresholds: [25, 45],
    hp: 8,
    stress: 5,
    attack: ['Spectral Armaments', '+2', 'close', '4d6+10', 'magic'],
    experiences: { Tactics: 2 },
    features: [
      horde('2d6+5'),
      passive(
        'Necroplasmic',
        mod('immune', 1, { on: ['physical'] }),
        mod('frail', 1, { on: ['magic'] }),
      ),
      react(
        'Final Act',
        due('dying', [], { target: pcs('close', ANY), roll: ATTACK, steps: [standard] }),
      ),
    ],
  },
  {
    name: 'Hallowed Choir',
    tier: 4,
    type: 'horde',
    about: 'Winged singers who drown out doubt. Each HP is 6 of them.',
    difficulty: 17,
    thresholds: [24, 48],
    hp: 7,
    stress: 6,
    attack: ['Choral Blast', '+2', 'far', '4d10', 'magic'],
    experiences: { Music: 2 },
    features: [
      horde('2d10'),
      passive(
        'Celestial Coda',
        onArrival(countdown(3, { loop: 'same', on: ['action', 'with-hope'] })),
        due('fired', [], { steps: [tokensOn('Aural Assault', 1)] }),
        'Tick it too when a PC gains Hope in another way.',
      ),
      act(
        'Aural Assault',
        action({
          while: 'holding-tokens',
          target: pcs('close', ANY),
          steps: [damage(dice('d12', 'tokens'), 'magic', true), setTokens(0)],
        }),
        mod('holds-tokens', ANY),
        mod('damage', per('tokens'), { on: ['attack'] }),
      ),
    ],
  },
  {
    name: 'Wyrmlings',
    tier: 4,
    type: 'horde',
    about: 'Dragons fresh from the egg, all temper and appetite. Each HP is 3 of them.',
    difficulty: 17,
    thresholds: [25, 45],
    hp: 8,
    stress: 5,
    attack: ['Tiny Jaws & Claws', '+2', 'melee', '4d6+10', 'physical'],
    experiences: { 'Dragon Bond': 2 },
    features: [
      horde('2d6+5'),
      react(
        'Ravenous',
        offer('dealt', ['attack', 'wounded'], { cost: { fear: 1 }, steps: [again] }),
        'Once in a GM turn.',
      ),
      overwhelm(),
    ],
  },
  {
    name: 'Zombie Legion',
    tier: 4,
    type: 'horde',
    about: 'A tide of the dead that closes in from every side. Each HP is 3 of them.',
    difficulty: 17,
    thresholds: [25, 45],
    hp: 8,
    stress: 5,
    attack: ['Undead Hands', '+2', 'close', '4d6+10', 'physical'],
    features: [
      horde('2d6+5'),
      passive('Unyielding', resistant('physical')),
      relentless(2),
      overwhelm(),
    ],
  },
];
