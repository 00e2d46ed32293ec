import type { StatBlock } from '../stat-block';
import { bruisers } from './bruisers';
import { hordes } from './hordes';
import { leaders } from './leaders';
import { minions } from './minions';
import { others } from './others';
import { solos } from './solos';
import { supports } from './supports';

export const tier4 = (): StatBlock[] => [
  ...bruisers(),
  ...hordes(),
  ...leaders(),
  ...minions(),
  ...others(),
  ...solos(),
  ...supports(),
];
