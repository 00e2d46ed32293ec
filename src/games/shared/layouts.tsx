import { Children, useDeferredValue, type ReactNode } from 'react';

/** What is needed every turn, then the rest: below it on a phone, beside it on a tablet. */
export function SheetLayout({ play, children }: { play: ReactNode; children: ReactNode }) {
  // The part that was tapped is painted first, and the rest straight after.
  const rest = useDeferredValue(children, null);
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 items-start gap-3 p-3 pt-2 md:grid-cols-[23rem_minmax(0,1fr)] md:pt-3 print:block print:columns-2 print:px-0">
      <div className="space-y-2 print:mb-3">{play}</div>
      <div className="gap-3 *:mb-3 *:break-inside-avoid lg:columns-2 print:columns-auto">
        {rest}
      </div>
    </div>
  );
}

/** A strip that never scrolls away, over three columns that on a tablet scroll by themselves. */
export function EncounterLayout({ top, children }: { top: ReactNode; children: ReactNode }) {
  return (
    <div className="flex flex-col lg:h-full">
      <div className="sticky top-0 z-10 border-b border-line bg-page px-3 py-2">{top}</div>
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-3 px-3 max-lg:py-3 md:grid-cols-2 lg:grid-cols-[9fr_12fr_8fr]">
        {Children.map(children, (column) => (
          <div
            tabIndex={0}
            className="min-w-0 space-y-3 -outline-offset-2 empty:hidden lg:overflow-y-auto lg:py-3"
          >
            {column}
          </div>
        ))}
      </div>
    </div>
  );
}
