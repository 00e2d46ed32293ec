import { clsx } from 'clsx';
import { Trash2 } from 'lucide';
import { useState } from 'react';
import { isHeldByOthers } from '@/rules/core/link/sharing';
import { binnedIn, isGivenUp, nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { giveUp, setBinned } from '@/rules/core/table/roster';
import { listed } from '@/rules/core/words';
import { isPlayedOn, useLinks } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { dispatchIn } from '../dispatch-in';
import { eraseBinned } from '../rescue';

/** Erasing is the one thing that Undo cannot take back, so it alone asks twice. */
function Erase({ own, shared }: { own: Sheet[]; shared: Sheet[] }) {
  const [isAsking, setAsking] = useState(false);
  async function erase() {
    for (const { id, game } of shared) await dispatchIn(game, () => giveUp(id));
    if (own.length > 0) await eraseBinned();
  }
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
        {own.length > 0 &&
          `This erases ${listed(own.map(nameOf))} from this device, and with a table all the history made at it. What their rolls did to Fear and to allies stays. `}
        {shared.length > 0 &&
          `This erases ${listed(shared.map(nameOf))} on every linked device. Their past stays in the table’s shared history. `}
        It cannot be undone.
      </p>
      <Button onClick={() => setAsking(false)}>Keep them</Button>
      <Button look="danger" onClick={erase}>
        Erase for good
      </Button>
    </div>
  );
}

export function Bin() {
  const gameState = useGameState();
  const links = useLinks((state) => state.links);
  const linkOf = ({ log }: Sheet) => links.find(({ table }) => table === log);
  const isShared = (sheet: Sheet) => isHeldByOthers(gameState, links, sheet);
  const all = binnedIn(gameState.sheets).filter(
    (sheet) => !isShared(sheet) || (!isGivenUp(sheet) && linkOf(sheet)?.isOn !== false),
  );
  // Only a character's own player, or the GM, may erase them.
  const shared = all.filter(
    (sheet) =>
      isShared(sheet) && (linkOf(sheet)?.role !== 'player' || isPlayedOn(linkOf(sheet), sheet)),
  );
  const own = all.filter((sheet) => !isShared(sheet));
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
      {own.length + shared.length > 0 ? (
        <Erase own={own} shared={shared} />
      ) : (
        <Hint>Only their own player, or the GM, can erase them.</Hint>
      )}
    </Disclosure>
  );
}
