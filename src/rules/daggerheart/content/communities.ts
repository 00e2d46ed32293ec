import type { Heritages } from './entry';

export const COMMUNITIES: Heritages = {};
