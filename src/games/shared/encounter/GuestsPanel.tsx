import type { ReactNode } from 'react';
import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { useIsPlayerDevice } from '@/stores/links';
import { Panel } from '@/widgets/layout/Panel';
import { AddByName } from '../AddByName';
import { AddPanel } from '../AddPanel';

interface GuestsPanelProps {
  title: string;
  table: SheetId;
  isEmpty: boolean;
  add: (name: string) => Move;
  /** What else is asked about a new player. */
  fields?: ReactNode;
  children: ReactNode;
}

/** A list of the party, to which players who keep their own sheets can be added by name. */
export function GuestsPanel({ title, table, isEmpty, add, fields, children }: GuestsPanelProps) {
  if (useIsPlayerDevice(table)) return <Panel title={title}>{children}</Panel>;
  return (
    <AddPanel
      title={title}
      noun="player"
      empty={isEmpty && 'Add the players by name, or type their sheets in under Sheet.'}
      form={() => (
        <AddByName label="A character on a player’s own phone" noun="player" autoFocus add={add}>
          {fields}
        </AddByName>
      )}
    >
      {children}
    </AddPanel>
  );
}
