import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

export const CARD_CLASS = 'card';

interface PanelProps {
  title: string;
  /** Controls beside the title. */
  actions?: ReactNode;
  /** With no frame, for things that have their own. */
  isBare?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, isBare, className, children }: PanelProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(!isBare && [CARD_CLASS, 'px-3 pb-3'], className)}>
      <div className="flex min-h-11 items-center gap-1">
        <h2 id={id} className="panel-title min-w-0 flex-1 text-lg leading-tight">
          {title}
        </h2>
        {actions && <div className="-mr-2 flex shrink-0 items-center">{actions}</div>}
      </div>
      <div className="space-y-2.5">{children}</div>
    </section>
  );
}

/** The tracks at the top of a sheet. */
export function TrackCard({ children }: { children: ReactNode }) {
  return <div className={clsx(CARD_CLASS, 'space-y-1.5 p-2 pl-3')}>{children}</div>;
}
