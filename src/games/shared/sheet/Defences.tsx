import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { plain } from '@/rules/core/numbers';
import { explain, type Derived } from '@/rules/core/sheet/derived';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { StatTile } from '@/widgets/buttons/Tile';
import { Dialog } from '@/widgets/layout/Dialog';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { playPath } from '../paths';

interface DefencesProps {
  id: SheetId;
  numbers: Record<string, Derived>;
  /** Explained with the others, but shown elsewhere on the sheet. */
  more?: Record<string, Derived>;
  /** In place of a plain row of tiles. */
  children?: (showSources: () => void) => ReactNode;
}

/** A character's derived numbers. Tapping one shows where each comes from. */
export function Defences({ id, numbers, more, children }: DefencesProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className={clsx(CARD_CLASS, 'defences flex flex-wrap px-1')}>
      {children?.(() => setOpen(true)) ??
        Object.entries(numbers).map(([name, { value }]) => (
          <StatTile key={name} name={name} figure={plain(value)} onClick={() => setOpen(true)} />
        ))}

      {isOpen && (
        <Dialog title="Where the numbers come from" onClose={() => setOpen(false)}>
          <dl className="mb-3 space-y-2">
            {Object.entries({ ...numbers, ...more }).map(([name, number]) => (
              <div key={name}>
                <dt className="font-display text-lg">
                  {name} {plain(number.value)}
                </dt>
                <dd className="text-sm text-soft">{explain(number)}</dd>
              </div>
            ))}
          </dl>
          <ButtonLink href={playPath(id, 'edit')} className="w-full">
            Change them by hand
          </ButtonLink>
        </Dialog>
      )}
    </div>
  );
}
