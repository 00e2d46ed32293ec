import type { BuiltInItem } from './entry';

export const LOOT: BuiltInItem[] = [];
