import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/d20-advanced/combatant';
import { useGameState } from '@/stores/sheets';

export function RoleCaption({ id }: { id: SheetId }) {
  const { role } = characters.get(useGameState(), id);
  return (
    <bdi className="caption-box truncate font-display text-[14px]">
      <span className="@max-[8rem]:hidden">Enter the </span>
      {role || 'hero'}!
    </bdi>
  );
}
