import type { BuiltInItem } from './entry';

export const CONSUMABLES: BuiltInItem[] = [];
