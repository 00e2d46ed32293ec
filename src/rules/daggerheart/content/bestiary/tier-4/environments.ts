import type { Setting } from '../stat-block';

export const settings4 = (): Setting[] => [];
