import type { Range } from '@/rules/core/numbers';
import { MAX_LEVEL, MAX_SLOTS } from './character/character';

const upTo = (max: number, min = 0): Range => ({ min, max });

/** What a figure can be, whether it is typed into an editor or imported. */
export const LIMITS = {
  tier: upTo(4, 1),
  level: upTo(MAX_LEVEL, 1),
  trait: upTo(20, -9),
  evasion: upTo(40),
  classHp: upTo(MAX_SLOTS, 1),
  slots: upTo(MAX_SLOTS),
  experience: upTo(20),
  uses: upTo(99, 1),
  damageBonus: upTo(99, -20),
  die: upTo(20, 2),
  armorMajor: upTo(99),
  armorSevere: upTo(199),
  difficulty: upTo(99, 1),
  threshold: upTo(999, 1),
  foeHp: upTo(99, 1),
  foeStress: upTo(99),
  minion: upTo(99, 1),
  relentless: upTo(9, 1),
} satisfies Record<string, Range>;
