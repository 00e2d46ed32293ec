import type { RollKit } from '@/games/shared/roll/RollScreen';
import { definition } from '@/rules/lens/definition';
import type { FortuneForm } from '@/rules/lens/next-steps';
import type { Purpose, Setup } from '@/rules/lens/plan';
import { useRollDraft } from './draft';
import { Fields } from './Fields';
import { StepForm } from './StepForm';

export const ROLL_KIT: RollKit<Setup, Purpose, FortuneForm> = {
  definition,
  useRollDraft,
  Fields,
  StepForm,
};
