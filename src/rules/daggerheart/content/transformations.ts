import type { Heritages } from './entry';

export const TRANSFORMATIONS: Heritages = {};
