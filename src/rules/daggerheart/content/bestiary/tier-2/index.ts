import type { StatBlock } from '../stat-block';

export const tier2 = (): StatBlock[] => [];
