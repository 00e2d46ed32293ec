import type { RollKit } from '@/games/shared/roll/RollScreen';
import { definition } from '@/rules/obscured/definition';
import type { Setup } from '@/rules/obscured/plan';
import { useRollDraft } from './draft';
import { Fields } from './Fields';

export const ROLL_KIT: RollKit<Setup, Setup['kind']> = { definition, useRollDraft, Fields };
