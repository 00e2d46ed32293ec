import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { binnedIn, nameOf } from '@/rules/core/sheet/sheet';
import { setBinned } from '@/rules/core/table/roster';
import { listed } from '@/rules/core/words';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { dispatchIn } from '../dispatch-in';
import { eraseBinned } from '../rescue';

/** Erasing is the one thing that Undo cannot take back, so it alone asks twice. */
function Erase({ names }: { names: string[] }) {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) {
    return (
      <Button look="danger" icon={Trash2} onClick={() => setAsking(true)}>
        Empty the bin
      </Button>
    );
  }
  return (
    <div ref={scrollIntoView} className="flex scroll-my-3 flex-wrap gap-1.5">
      <p className="w-full text-sm">
        This erases {listed(names)} from this device, and with a table all the history made at it.
        What their rolls did to Fear and to allies stays. It cannot be undone.
      </p>
      <Button onClick={() => setAsking(false)}>Keep them</Button>
      <Button look="danger" onClick={eraseBinned}>
        Erase for good
      </Button>
    </div>
  );
}

export function Bin() {
  const all = binnedIn(useGameState().sheets);
  const binned = all.filter((sheet) => sheet.binned);
  if (binned.length === 0) return null;
  return (
    <Disclosure summary={`Bin (${binned.length})`} className={clsx(CARD_CLASS, 'px-3')}>
      {binned.map((sheet) => (
        <ListRow key={sheet.id} name={nameOf(sheet)}>
          <Button
            aria-label={`Restore ${nameOf(sheet)}`}
            onClick={() => dispatchIn(sheet.game, () => setBinned(sheet.id, false))}
          >
            Restore
          </Button>
        </ListRow>
      ))}
      <Erase names={all.map(nameOf)} />
    </Disclosure>
  );
}
