import type { StatBlock } from '../stat-block';
import { bruisers } from './bruisers';
import { hordes } from './hordes';
import { leaders } from './leaders';
import { minions } from './minions';
import { skulks } from './skulks';
import { solos } from './solos';
import { specialists } from './specialists';
import { standards } from './standards';

export const tier1 = (): StatBlock[] => [
  ...bruisers(),
  ...hordes(),
  ...leaders(),
  ...minions(),
  ...skulks(),
  ...solos(),
  ...specialists(),
  ...standards(),
];
