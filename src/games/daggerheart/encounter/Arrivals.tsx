import { Pencil, Search } from 'lucide-react';
import { useState } from 'react';
import { FoeForm } from '@/games/shared/encounter/Foes';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { environmentSaving } from '@/rules/daggerheart/foes/environment';
import { bringIn } from '@/rules/daggerheart/gm/preparation';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useDispatch } from '@/stores/dispatch';
import { Button } from '@/widgets/buttons/Button';
import { ADVERSARY_KIT } from './AdversaryFields';
import { FoeLibrary } from './FoeLibrary';

/** The library, or a form for an adversary that is not in it. */
export function Arrivals({ table, onDone }: { table: Table; onDone: () => void }) {
  const dispatch = useDispatch();
  const [isTyping, setTyping] = useState(false);

  async function bring({ kind, record }: Listed<Searched>) {
    if (kind === 'adversary') await dispatch(bringIn(table.id, record));
    if (kind === 'environment') await dispatch(environmentSaving.add(table.id, record));
  }

  return (
    <div className="space-y-2.5 border-b border-line pb-3">
      {isTyping ? (
        <FoeForm kit={ADVERSARY_KIT} table={table.id} onDone={onDone} />
      ) : (
        <FoeLibrary table={table} isShort onPick={bring} />
      )}
      <Button
        look="quiet"
        icon={isTyping ? Search : Pencil}
        className="w-full"
        onClick={() => setTyping(!isTyping)}
      >
        {isTyping ? 'Search the library' : 'Type one in, for this fight only'}
      </Button>
    </div>
  );
}
