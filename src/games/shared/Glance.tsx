import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { SheetId } from '@/rules/core/sheet';
import { playPath } from './paths';

interface GlanceProps {
  pc: { id: SheetId; name: string };
  detail?: string;
  /** Its tallies and badges. */
  children: ReactNode;
}

/** A character in the GM's party list. It opens their sheet. */
export function Glance({ pc, detail, children }: GlanceProps) {
  return (
    <Link href={playPath(pc.id, 'sheet')} className="block min-h-11 min-w-0 flex-1 rounded-lg">
      <span className="flex flex-wrap items-baseline gap-x-2">
        <bdi className="min-w-0 font-display">{pc.name}</bdi>
        <span className="text-xs text-soft">{detail}</span>
      </span>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">{children}</span>
    </Link>
  );
}
