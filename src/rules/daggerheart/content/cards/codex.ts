import type { BuiltInCard } from '../entry';

export const CODEX: BuiltInCard[] = [];
