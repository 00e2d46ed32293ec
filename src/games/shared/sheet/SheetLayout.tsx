import { Fragment, useId, useState, type ReactNode } from 'react';
import { useIsOnPaper, useIsWide } from '@/stores/viewport';
import { Tabs } from '@/widgets/layout/Tabs';
import { Later } from '../later';

interface SheetLayoutProps {
  /** What is needed every turn, which fits a phone's first screen. */
  play: ReactNode;
  /** The rest of the first section. */
  morePlay?: ReactNode;
  /** Buttons from the other sections, for when those are not in view. */
  shortcuts?: ReactNode;
  /** The other sections, by name. */
  sections: Record<string, ReactNode>;
}

const PLAY = 'Play';

const COLUMNS =
  'mx-auto max-w-7xl items-start gap-3 p-3 max-md:pt-2 md:grid md:grid-cols-[23rem_minmax(0,1fr)] print:block print:columns-2 print:px-0';

const FLOWING =
  'gap-3 *:mb-2 *:break-inside-avoid md:*:mb-3 lg:columns-2 print:columns-auto print:*:break-inside-auto print:*:box-decoration-clone print:*:py-1.5';

/**
 * A sheet's sections: one tap apart on a phone, and all in view on a tablet or on paper. Both are
 * one tree, so that turning a phone on its side does not close a dialog.
 */
export function SheetLayout({ play, morePlay, shortcuts, sections }: SheetLayoutProps) {
  const panelId = useId();
  const [chosen, choose] = useState(PLAY);
  const isWide = useIsWide();
  const isOnPaper = useIsOnPaper();
  const isTabbed = !isWide && !isOnPaper;
  const shows = (name: string) => !isTabbed || name === chosen;

  return (
    <>
      {isTabbed && (
        <Tabs
          label="Sections of the sheet"
          names={[PLAY, ...Object.keys(sections)]}
          chosen={chosen}
          onChoose={choose}
          panelId={panelId}
        />
      )}
      <div
        id={panelId}
        className={COLUMNS}
        {...(isTabbed && { role: 'tabpanel', 'aria-label': chosen })}
      >
        {shows(PLAY) && <div className="mb-2 break-inside-avoid space-y-2">{play}</div>}
        <div className={FLOWING}>
          <Later isUrgent={isOnPaper || !shows(PLAY)}>
            {shows(PLAY) && morePlay}
            {shows(PLAY) && isTabbed && shortcuts}
            {Object.entries(sections).map(
              ([name, section]) => shows(name) && <Fragment key={name}>{section}</Fragment>,
            )}
          </Later>
        </div>
      </div>
    </>
  );
}
