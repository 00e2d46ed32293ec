import * as v from 'valibot';
import { useLocation } from 'wouter';
import { attempt } from '@/rules/core/refusal';
import { flag, oneOf } from '@/rules/core/schema';
import type { Character } from '@/rules/daggerheart/character';
import { setupOf, setupSchema, type Setup } from '@/rules/daggerheart/roll-plan';
import { basisOf, type Source } from '@/rules/daggerheart/roll-source';
import { saveDraft, useDraft } from '@/stores/drafts';
import { showAlert } from '@/stores/notices';
import { playPath } from '../../shared/paths';

export const MODES = [
  { id: 'action', label: 'Action' },
  { id: 'reaction', label: 'Reaction' },
  { id: 'group', label: 'Group' },
  { id: 'tag-team', label: 'Tag Team' },
  { id: 'free', label: 'Free' },
] as const;

const draftSchema = v.object({
  mode: oneOf(
    MODES.map(({ id }) => id),
    'action',
  ),
  setup: setupSchema,
  /** A new roll is being set up, so the last result is old news. */
  isBuilding: flag(),
});
export type Draft = v.InferOutput<typeof draftSchema>;

export const AGILITY: Source = { type: 'trait', trait: 'agility' };
const BLANK = v.parse(draftSchema, { setup: { source: AGILITY } });

export function useRollDraft(pc: Character) {
  const key = `roll/${pc.id}`;
  const draft = useDraft(key, draftSchema) ?? BLANK;
  return [draft, (change: Partial<Draft>) => saveDraft(key, { ...draft, ...change })] as const;
}

/** Options that applied to one roll reset after it. What is rolled with stays, as does a feature's own number. */
export const afterRolling = ({ source, aim }: Setup): Setup =>
  setupOf({ source, aim: source.type === 'feature' ? { difficulties: aim.difficulties } : {} });

/** For the sheet: goes to the roll builder with a roll set up. */
export function useOpenBuilder(pc: Character) {
  const [, navigate] = useLocation();
  const [, changeDraft] = useRollDraft(pc);

  function open(change: Partial<Draft>) {
    changeDraft({ ...change, isBuilding: true });
    navigate(playPath(pc.id, 'roll'));
  }

  return {
    on: (mode: Draft['mode']) => open({ mode }),
    with: (source: Source, difficulty: number | null = null) => {
      const basis = attempt(() => basisOf(pc, source));
      const aim = { difficulties: difficulty === null ? [] : [difficulty] };
      if (basis.ok) open({ mode: 'action', setup: setupOf({ source, aim }) });
      else showAlert(basis.reason);
    },
  };
}
