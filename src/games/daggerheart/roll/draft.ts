import * as v from 'valibot';
import { builderDraft } from '@/games/shared/roll/builder-draft';
import { attempt } from '@/rules/core/action/refusal';
import { oneOf } from '@/rules/core/sheet/schema';
import type { Character } from '@/rules/daggerheart/character/character';
import { setupOf, setupSchema, type Setup } from '@/rules/daggerheart/roll/roll-plan';
import { basisOf, type Source } from '@/rules/daggerheart/roll/roll-source';
import { showAlert } from '@/stores/notices';

export const MODES = [
  { id: 'action', label: 'Action' },
  { id: 'reaction', label: 'Reaction' },
  { id: 'group', label: 'Group' },
  { id: 'tag-team', label: 'Tag Team' },
  { id: 'free', label: 'Free' },
] as const;

const schema = v.object({
  mode: oneOf(
    MODES.map(({ id }) => id),
    'action',
  ),
  setup: setupSchema,
});

export const AGILITY: Source = { type: 'trait', trait: 'agility' };

export const useRollDraft = builderDraft(schema, v.parse(schema, { setup: { source: AGILITY } }));

/** What is rolled with stays for the next roll, as does a feature's own Difficulty. */
export const afterRolling = ({ source, aim }: Setup): Setup =>
  setupOf({ source, aim: source.type === 'feature' ? { difficulties: aim.difficulties } : {} });

/** For the sheet: goes to the roll builder with a roll set up. */
export function useOpenBuilder(pc: Character) {
  const { open } = useRollDraft(pc.id);
  return {
    on: (mode: 'group' | 'tag-team') => open({ mode }),
    with: (source: Source, difficulty: number | null = null) => {
      const basis = attempt(() => basisOf(pc, source));
      const aim = { difficulties: difficulty === null ? [] : [difficulty] };
      if (basis.ok) open({ setup: setupOf({ source, aim }) });
      else showAlert(basis.reason);
    },
  };
}
