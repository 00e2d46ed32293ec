import type { Setting } from '../stat-block';

export const settings2 = (): Setting[] => [];
