import type { StatBlock } from '../stat-block';

export const tier3 = (): StatBlock[] => [];
