import type { ReactNode } from 'react';
import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { LatestRolls } from '../roll/LatestRolls';
import { SessionButton } from './SessionButton';

interface SoloLayoutProps {
  pc: { id: SheetId; sessionNumber: number };
  newSession: Move;
  /** How play with a GM who is not on this device goes. */
  hint: string;
  children: ReactNode;
}

/** The Encounter tab of a character with no table on this device. */
export function SoloLayout({ pc, newSession, hint, children }: SoloLayoutProps) {
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 items-start gap-3 p-3 md:grid-cols-2">
      <div className="space-y-3">
        <Panel title={`Session ${pc.sessionNumber}`}>
          <Hint>{hint}</Hint>
          <SessionButton begin={newSession} />
        </Panel>
        {children}
      </div>
      <LatestRolls id={pc.id} />
    </div>
  );
}
