import type { RollKit } from '@/games/shared/roll/RollScreen';
import { definition } from '@/rules/d20-advanced/definition';
import type { ContestForm } from '@/rules/d20-advanced/next-steps';
import type { Setup } from '@/rules/d20-advanced/setup';
import { useRollDraft } from './draft';
import { Fields } from './Fields';
import { StepForm } from './StepForm';

export const ROLL_KIT: RollKit<Setup, Setup['kind'], ContestForm> = {
  definition,
  useRollDraft,
  Fields,
  StepForm,
};
