import type { Setting } from '../stat-block';

export const settings3 = (): Setting[] => [];
