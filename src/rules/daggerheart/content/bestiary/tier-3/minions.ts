import type { StatBlock } from '../stat-block';
import { groupAttack, minion } from '../write';

export const minions = (): StatBlock[] => [
  {
    name: 'Elemental Spark',
    tier: 3,
    type: 'minion',
    about: 'A scrap of living flame that wants to be bigger.',
    difficulty: 15,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Bursts of Fire', '+0', 'close', '5', 'magic'],
    features: [minion(9), groupAttack(5, 'physical')],
  },
  {
    name: 'Treant Sapling',
    tier: 3,
    type: 'minion',
    about: 'A young tree on the march, braver in a thicket.',
    difficulty: 14,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Branches', '+0', 'melee', '8', 'physical'],
    features: [minion(6), groupAttack(8, 'physical')],
  },
];
