import type { BuiltInClass } from '../entry';

export const CLASSES: BuiltInClass[] = [];
