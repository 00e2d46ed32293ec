import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../buttons/Button';
import { scrollIntoView } from './scroll';

export interface Drawer {
  name: string;
  /** What its button shows. With none, it shows the icon alone. */
  text?: string;
  icon: LucideIcon;
  content: (close: () => void) => ReactNode;
}

interface DrawersProps {
  owner: string;
  drawers: readonly Drawer[];
  /** More buttons for the row. */
  children?: ReactNode;
}

/** A row of buttons, each opening its part in place. The GM's screen must stay uncovered. */
export function Drawers({ owner, drawers, children }: DrawersProps) {
  const [opened, setOpened] = useState<string | null>(null);
  const content = drawers.find(({ name }) => name === opened)?.content(() => setOpened(null));
  return (
    <>
      <div className="flex gap-1.5">
        {drawers.map(({ name, text, icon }) => {
          const shared = {
            icon,
            look: name === opened ? 'primary' : 'plain',
            'aria-expanded': name === opened,
            onClick: () => setOpened(name === opened ? null : name),
          } as const;
          return text === undefined ? (
            <IconButton key={name} label={`${name}, ${owner}`} {...shared} />
          ) : (
            <Button key={name} aria-label={`${text}, ${owner}`} className="grow" {...shared}>
              {text}
            </Button>
          );
        })}
        {children}
      </div>
      {content && (
        <div key={opened} ref={scrollIntoView} className="scroll-my-3 space-y-2.5 pt-1">
          {content}
        </div>
      )}
    </>
  );
}
