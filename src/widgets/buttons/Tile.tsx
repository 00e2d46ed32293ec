import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Glyph } from '../display/Glyph';

interface TileProps {
  name: string;
  figure: ReactNode;
  onClick: () => void;
}

/** A trait or a skill: tap it to roll. */
export function RollTile({ name, figure, onClick }: TileProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex min-h-13 min-w-0 pressable flex-col-reverse items-center justify-center rounded-xl border border-line bg-raised py-1"
    >
      <bdi className="max-w-full text-xs leading-tight font-semibold min-[22.5rem]:text-sm">
        {name}
      </bdi>{' '}
      <span className="font-display text-xl leading-none text-accent">{figure}</span>
    </button>
  );
}

/** A defence: tap it to see where it comes from. */
export function StatTile({ name, figure, onClick }: TileProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex min-h-13 min-w-11 flex-auto pressable flex-col-reverse items-center justify-center rounded-xl px-0.5"
    >
      <span className="caption">{name}</span>{' '}
      <span className="font-display text-2xl leading-none">{figure}</span>
    </button>
  );
}

interface RowButtonProps {
  icon: LucideIcon;
  name: string;
  detail?: string;
  className?: string;
  onClick: () => void;
}

/** A weapon or a feature: tap it to use it. */
export function RowButton({ icon, name, detail, className, onClick }: RowButtonProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className={clsx(
        'flex min-h-12 w-full min-w-0 pressable items-center gap-2.5 rounded-xl border border-line bg-raised px-2.5 py-1 text-left',
        className,
      )}
    >
      <Glyph icon={icon} className="size-5 shrink-0 text-accent" />
      <span className="min-w-0 leading-tight">
        <bdi className="block text-sm font-semibold">{name}</bdi>{' '}
        {detail && <span className="block text-xs text-soft">{detail}</span>}
      </span>
    </button>
  );
}
