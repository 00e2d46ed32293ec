import type { Setting } from '../stat-block';

export const settings1 = (): Setting[] => [];
