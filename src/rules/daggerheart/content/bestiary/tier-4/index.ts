import type { StatBlock } from '../stat-block';

export const tier4 = (): StatBlock[] => [];
