import type { BuiltInCard } from '../entry';

export const BLADE: BuiltInCard[] = [];
