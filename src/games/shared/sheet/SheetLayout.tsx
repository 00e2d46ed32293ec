import { Fragment, useDeferredValue, useState, type ReactNode } from 'react';
import { useIsOnPaper, useIsWide } from '@/stores/viewport';
import { Tabs } from '@/widgets/layout/Tabs';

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

/** The part that was tapped is painted first, and this straight after. */
function Later({ children }: { children: ReactNode }) {
  const deferred = useDeferredValue(children, null);
  return useIsOnPaper() ? children : deferred;
}

function OneAtATime({ play, morePlay, shortcuts, sections }: SheetLayoutProps) {
  const [chosen, choose] = useState(PLAY);
  return (
    <Tabs
      label="Sections of the sheet"
      names={[PLAY, ...Object.keys(sections)]}
      chosen={chosen}
      onChoose={choose}
    >
      <div className="space-y-2 p-3 pt-2">
        {sections[chosen] ?? (
          <>
            {play}
            <Later>
              {morePlay}
              {shortcuts}
            </Later>
          </>
        )}
      </div>
    </Tabs>
  );
}

function SideBySide({ play, morePlay, sections }: SheetLayoutProps) {
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-[23rem_minmax(0,1fr)] items-start gap-3 p-3 print:block print:columns-2 print:px-0">
      <div className="mb-3 break-inside-avoid space-y-2">{play}</div>
      <div className="gap-3 *:mb-3 *:break-inside-avoid lg:columns-2 print:columns-auto print:*:break-inside-auto print:*:box-decoration-clone print:*:py-1.5">
        <Later>
          {morePlay}
          {Object.entries(sections).map(([name, section]) => (
            <Fragment key={name}>{section}</Fragment>
          ))}
        </Later>
      </div>
    </div>
  );
}

/** A sheet's sections: one tap apart on a phone, and all in view on a tablet or on paper. */
export function SheetLayout(props: SheetLayoutProps) {
  const isWide = useIsWide();
  const isOnPaper = useIsOnPaper();
  return isWide || isOnPaper ? <SideBySide {...props} /> : <OneAtATime {...props} />;
}
