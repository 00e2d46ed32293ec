import { clsx } from 'clsx';
import type { ReactNode } from 'react';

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
