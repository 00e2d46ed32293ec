import { clsx } from 'clsx';
import { useDeferredValue, type ReactNode } from 'react';

/** What is needed every turn, then the rest: below it on a phone, beside it on a tablet. */
export function SheetLayout({ play, children }: { play: ReactNode; children: ReactNode }) {
  // The part that was tapped is painted first, and the rest straight after.
  const rest = useDeferredValue(children, null);
  return (
    <div className="mx-auto max-w-7xl items-start gap-3 p-3 pt-2 md:pt-3 md:max-lg:columns-2 lg:grid lg:grid-cols-[23rem_minmax(0,1fr)] print:block print:columns-2 print:px-0">
      <div className="mb-3 break-inside-avoid space-y-2">{play}</div>
      <div className="gap-3 *:mb-3 *:break-inside-avoid lg:columns-2 print:columns-auto print:*:break-inside-auto print:*:box-decoration-clone print:*:py-1.5">
        {rest}
      </div>
    </div>
  );
}

interface EncounterLayoutProps {
  top: ReactNode;
  /** For a game with no order of turns, on a phone. */
  hasFoesFirst?: boolean;
  /** The party, the foes and the rolls. */
  children: [ReactNode, ReactNode, ReactNode];
}

const COLUMN = 'min-w-0 space-y-3 -outline-offset-2 empty:hidden lg:overflow-y-auto lg:py-3';

/** A strip that never scrolls away, over three columns that on a wide tablet scroll by themselves. */
export function EncounterLayout({
  top,
  hasFoesFirst,
  children: [party, foes, rolls],
}: EncounterLayoutProps) {
  return (
    <div className="flex flex-col lg:h-full">
      <div className="sticky top-0 z-10 border-b border-line bg-page px-3 py-2 short:static">
        {top}
      </div>
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-3 px-3 max-lg:py-3 md:grid-cols-2 md:max-lg:grid-rows-[auto_1fr] lg:grid-cols-[minmax(16rem,1fr)_2.3fr_minmax(15rem,1fr)]">
        <div tabIndex={0} className={COLUMN}>
          {party}
        </div>
        <div
          tabIndex={0}
          className={clsx(COLUMN, 'md:max-lg:row-span-2', hasFoesFirst && 'max-md:order-first')}
        >
          {foes}
        </div>
        <div tabIndex={0} className={COLUMN}>
          {rolls}
        </div>
      </div>
    </div>
  );
}
