import * as v from 'valibot';
import type { Action } from '@/rules/core/action/action';
import type { Character } from '@/rules/daggerheart/character/character';
import type { Aim } from '@/rules/daggerheart/roll/aim';
import { setupOf, setupSchema, type Setup } from '@/rules/daggerheart/roll/roll-plan';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { AGILITY } from './draft';
import { SetupForm } from './SetupForm';

const draftSchema = v.object({ turn: v.string(), setup: setupSchema });

/** Most Tag Teams are attacks, so the weapon in hand is preselected. */
export function attackSetup(pc: Character, aim?: Aim): Setup {
  const weapon = pc.weapons.find(({ equipped }) => equipped);
  return setupOf({ source: weapon ? { type: 'weapon', id: weapon.id } : AGILITY, aim });
}

interface MemberFormProps {
  pc: Character;
  /** Tells this turn's draft from an earlier one's. */
  turn: string;
  initial: Setup;
  support?: number;
  roll: (setup: Setup) => Action;
  onRolled?: () => void;
}

/** The builder, for one member of a team. */
export function MemberForm({ pc, turn, initial, support, roll, onRolled }: MemberFormProps) {
  const key = `team-roll/${pc.id}`;
  const draft = useDraft(key, draftSchema);
  return (
    <SetupForm
      pc={pc}
      support={support}
      value={draft?.turn === turn ? draft.setup : initial}
      onChange={(setup) => saveDraft(key, { turn, setup })}
      roll={roll}
      onRolled={() => {
        discardDraft(key);
        onRolled?.();
      }}
    />
  );
}
