import type { RollKit } from '@/games/shared/roll/RollScreen';
import { definition, type Mode } from '@/rules/daggerheart/roll/definition';
import type { Setup } from '@/rules/daggerheart/roll/roll-plan';
import type { DaggerheartForm } from '@/rules/daggerheart/roll/step-forms';
import { isInTeam } from '@/rules/daggerheart/team/members';
import { useRollDraft } from './draft';
import { Fields } from './Fields';
import { StepForm } from './StepForm';
import { StartGroup, StartTagTeam } from './TeamStart';
import { TeamTurn } from './TeamTurn';

export const ROLL_KIT: RollKit<Setup, Mode, DaggerheartForm> = {
  definition,
  useRollDraft,
  Fields,
  StepForm,
  otherModes: [
    { id: 'group', label: 'Group', Form: StartGroup },
    { id: 'tag-team', label: 'Tag Team', Form: StartTagTeam },
  ],
  team: { isIn: isInTeam, Turn: TeamTurn },
};
