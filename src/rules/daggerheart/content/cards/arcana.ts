import type { BuiltInCard } from '../entry';

export const ARCANA: BuiltInCard[] = [];
