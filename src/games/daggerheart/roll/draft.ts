import { rollDraft } from '@/games/shared/roll/roll-draft';
import { tryRule } from '@/rules/core/action/refusal';
import type { Character } from '@/rules/daggerheart/character/character';
import { definition } from '@/rules/daggerheart/roll/definition';
import { setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { basisOf, type Source } from '@/rules/daggerheart/roll/roll-source';
import { showAlert } from '@/stores/notices';

export const useRollDraft = rollDraft(definition);

/** For the sheet: goes to the roll builder with a roll set up. */
export function useOpenBuilder(pc: Character) {
  const { open, openOther } = useRollDraft(pc.id);
  return {
    on: (mode: 'group' | 'tag-team') => openOther(mode),
    with: (source: Source, difficulty: number | null = null) => {
      const basis = tryRule(() => basisOf(pc, source));
      const aim = { difficulties: difficulty === null ? [] : [difficulty] };
      if (basis.ok) open(setupOf({ source, aim }));
      else showAlert(basis.reason);
    },
  };
}
