import type { BuiltInCard } from '../entry';

export const SPLENDOR: BuiltInCard[] = [];
