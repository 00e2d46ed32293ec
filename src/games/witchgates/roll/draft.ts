import { rollDraft } from '@/games/shared/roll/roll-draft';
import type { Character } from '@/rules/witchgates/character/character';
import { definition, KEEPING_CONCENTRATION, modeOf } from '@/rules/witchgates/check/definition';
import { goalOf } from '@/rules/witchgates/check/goal';
import { setupOf, type Basis } from '@/rules/witchgates/check/setup';

export const useRollDraft = rollDraft(definition);

/** For the sheet: goes to the roll builder with a check set up. */
export function useOpenBuilder(pc: Character) {
  const { open, suggest } = useRollDraft(pc.id);
  return {
    with: (basis: Basis) => open({ setup: setupOf({ basis }) }),
    for: (given: Parameters<typeof goalOf>[0]) => {
      const goal = goalOf(given);
      open(
        goal.type === 'concentrate' ? KEEPING_CONCENTRATION : { ...suggest(modeOf(goal)), goal },
      );
    },
  };
}
