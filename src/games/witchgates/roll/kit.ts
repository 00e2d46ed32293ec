import type { RollKit } from '@/games/shared/roll/RollScreen';
import { definition, type CheckSetup, type Mode } from '@/rules/witchgates/check/definition';
import type { TroubleForm } from '@/rules/witchgates/check/next-steps';
import { useRollDraft } from './draft';
import { Fields, Outlook } from './Fields';
import { StepForm } from './StepForm';

export const ROLL_KIT: RollKit<CheckSetup, Mode, TroubleForm> = {
  definition,
  useRollDraft,
  Fields,
  Outlook,
  StepForm,
};
