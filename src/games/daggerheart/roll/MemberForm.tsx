import * as v from 'valibot';
import { RollForm } from '@/games/shared/roll/RollForm';
import type { Move } from '@/rules/core/action/move';
import type { Character } from '@/rules/daggerheart/character/character';
import type { Aim } from '@/rules/daggerheart/roll/aim';
import { AGILITY, memberRoll } from '@/rules/daggerheart/roll/definition';
import { setupOf, setupSchema, type Setup } from '@/rules/daggerheart/roll/roll-plan';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { Fields } from './Fields';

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
  roll: (setup: Setup) => Move;
  onRolled?: () => void;
}

/** The builder, for one member of a team. */
export function MemberForm({ pc, turn, initial, support, roll, onRolled }: MemberFormProps) {
  const key = `team-roll/${pc.id}`;
  const draft = useDraft(key, draftSchema);
  return (
    <RollForm
      kit={{ definition: memberRoll(roll, support), Fields }}
      id={pc.id}
      value={draft?.turn === turn ? draft.setup : initial}
      onChange={(setup) => saveDraft(key, { turn, setup })}

      onRolled={() => {
        discardDraft(key);
        onRolled?.();
      }}
    />
  );
}
