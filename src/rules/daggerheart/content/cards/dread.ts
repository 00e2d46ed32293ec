import type { BuiltInCard } from '../entry';

export const DREAD: BuiltInCard[] = [];
