import type { BuiltInCard } from '../entry';

export const VALOR: BuiltInCard[] = [];
