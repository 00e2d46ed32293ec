import type { BuiltInCard } from '../entry';

export const SAGE: BuiltInCard[] = [];
