import type { BuiltInCard } from '../entry';

export const GRACE: BuiltInCard[] = [];
