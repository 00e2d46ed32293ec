import type { Heritages } from './entry';

export const ANCESTRIES: Heritages = {};
