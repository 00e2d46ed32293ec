import { type ReactNode } from 'react';
import { Link } from 'wouter';
import type { SheetId } from '@/rules/core/ids';
import type { Named } from '@/rules/core/sheet/schema';
import { useGameState } from '@/stores/sheets';
import { Status } from '@/widgets/display/text';
import { playPath } from '../paths';
import { Portrait } from '../SheetAvatar';

interface GlanceProps {
  pc: { id: SheetId; name: string };
  detail?: string;
  /** False for someone with no sheet to open. */
  isLinked?: boolean;
  /** Its tallies and badges. */
  children: ReactNode;
}

/** A character in the GM's party list. It opens their sheet. */
export function Glance({ pc, detail, isLinked = true, children }: GlanceProps) {
  const sheet = useGameState().sheets.get(pc.id);
  const className = 'flex min-h-11 min-w-0 flex-1 flex-col justify-center rounded-lg';
  const lines = (
    <>
      <span className="flex flex-wrap items-baseline gap-x-2">
        {sheet && <Portrait sheet={sheet} className="size-7 self-center" />}
        <bdi className="min-w-0 font-display">{pc.name}</bdi>
        <span className="text-xs text-soft">{detail}</span>
      </span>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">{children}</span>
    </>
  );
  return isLinked ? (
    <Link href={playPath(pc.id, 'sheet')} className={className}>
      {lines}
    </Link>
  ) : (
    <div className={className}>{lines}</div>
  );
}

export function NameBadges({ items }: { items: readonly Named[] }) {
  return items.map(({ id, name }) => <Status key={id}>{name}</Status>);
}
