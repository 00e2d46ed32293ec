import type { BuiltInCard } from '../entry';

export const BONE: BuiltInCard[] = [];
