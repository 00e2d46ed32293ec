import type { BuiltInCard } from '../entry';

export const MIDNIGHT: BuiltInCard[] = [];
