import type { StatBlock } from '../stat-block';

export const tier1 = (): StatBlock[] => [];
