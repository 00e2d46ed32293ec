import { Gift as GiftIcon } from 'lucide';
import { ScenesPanel } from '@/games/shared/encounter/ScenesPanel';
import type { SheetId } from '@/rules/core/ids';
import { dotted } from '@/rules/core/words';
import { giftName } from '@/rules/daggerheart/gm/giving';
import { budgetOf, pointsSpent, scenes, type PlanValues } from '@/rules/daggerheart/gm/preparation';
import type { Table } from '@/rules/daggerheart/gm/table';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { GiveForm } from './lazy';

function detailOf(plan: PlanValues): string {
  const { lines, environment } = plan;
  return dotted(
    lines.length > 0 && `${pointsSpent(plan)} of ${budgetOf(plan).value} points`,
    environment?.name,
  );
}

export function Scenes({
  table,
  onPrepare,
}: {
  table: Table;
  onPrepare: (id: SheetId | null) => void;
}) {
  return (
    <ScenesPanel scenes={scenes} table={table.id} detailOf={detailOf} onEdit={onPrepare}>
      {({ loot }) => (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {loot.map((gift, at) => (
            <DialogButton key={at} title={`Give ${giftName(gift)}`} icon={GiftIcon}>
              {(close) => <GiveForm table={table} gift={gift} onDone={close} />}
            </DialogButton>
          ))}
        </div>
      )}
    </ScenesPanel>
  );
}
