import { StepForward, Swords } from 'lucide';
import type { ReactNode } from 'react';
import type { Move } from '@/rules/core/action/move';
import type { Combat } from '@/rules/core/table/combat';
import { Act } from '../acting';
import { GmOnly } from '../link/GmOnly';

interface RoundBarProps {
  combat: Combat;
  /** The game's word for a fight. */
  noun: string;
  acting?: string;
  start: { action: Move; onDone?: () => void };
  next: { action: Move; label: string };
  end: Move;
  /** Shown beside the button that starts it. */
  children?: ReactNode;
}

/** The round, whose turn it is, and the way on. */
export function RoundBar({ combat, noun, acting, start, next, end, children }: RoundBarProps) {
  const isOn = combat.encounter !== null;
  return (
    <div className="flex flex-wrap items-center justify-end gap-1.5">
      <p className="min-w-0 flex-1 basis-24 font-display text-lg leading-tight">
        {isOn ? `Round ${combat.round}` : `No ${noun} is on`}{' '}
        {acting && <bdi className="text-accent">{acting}</bdi>}
      </p>
      <GmOnly table={combat.id}>
        {isOn ? (
          <>
            <Act look="quiet" action={end}>
              End {noun}
            </Act>
            <Act look="primary" icon={StepForward} action={next.action}>
              {next.label}
            </Act>
          </>
        ) : (
          <>
            {children}
            <Act look="primary" icon={Swords} {...start}>
              Start {noun}
            </Act>
          </>
        )}
      </GmOnly>
    </div>
  );
}
