import type { SheetId } from '@/rules/core/ids';
import { hunters } from '@/rules/obscured/creature';
import { useGameState } from '@/stores/sheets';

export function CaseStamp({ id }: { id: SheetId }) {
  const { hp } = hunters.get(useGameState(), id);
  return (
    <span className="stamp truncate text-[13px]">
      <span className="@max-[8rem]:hidden">{hp.value > 0 ? 'Active case' : 'Hunter down'}</span>
      <span className="hidden @max-[8rem]:inline">{hp.value > 0 ? 'Active' : 'Down'}</span>
    </span>
  );
}
