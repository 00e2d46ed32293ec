import type { GearRules } from './entry';

export const GEAR_FEATURES: Record<string, GearRules> = {};
