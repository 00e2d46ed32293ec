import type { StatBlock } from '../stat-block';
import { bruisers } from './bruisers';
import { hordes } from './hordes';
import { leaders } from './leaders';
import { minions } from './minions';
import { ranged } from './ranged';
import { skulks } from './skulks';
import { socials } from './socials';
import { solos } from './solos';
import { standards } from './standards';
import { supports } from './supports';

export const tier3 = (): StatBlock[] => [
  ...bruisers(),
  ...hordes(),
  ...leaders(),
  ...minions(),
  ...ranged(),
  ...skulks(),
  ...socials(),
  ...solos(),
  ...standards(),
  ...supports(),
];
