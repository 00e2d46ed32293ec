import { clsx } from 'clsx';
import type { IconNode } from 'lucide';
import type { CSSProperties, ReactNode } from 'react';
import { Glyph } from '../display/Glyph';

interface TileProps {
  name: string;
  figure: ReactNode;
  onClick: () => void;
}

export function Tiles({ across, children }: { across: number; children: ReactNode }) {
  const style: CSSProperties & { '--across': number } = { '--across': across };
  return (
    <div className="tiles" style={style}>
      {children}
    </div>
  );
}

/** A trait or a skill: tap it to roll. */
export function RollTile({ name, figure, onClick }: TileProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="tile roll-tile flex min-h-13 pressable flex-col-reverse items-center justify-center py-1 min-[22.5rem]:px-1"
    >
      <bdi className="tile-name max-w-full">{name}</bdi>{' '}
      <span className="tile-figure">{figure}</span>
    </button>
  );
}

/** A defence: tap it to see where it comes from. */
export function StatTile({ name, figure, onClick }: TileProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="stat-tile flex min-w-11 flex-auto pressable flex-col-reverse items-center justify-center px-0.5"
    >
      <span className="caption">{name}</span>{' '}
      <span className="font-display text-2xl leading-none">{figure}</span>
    </button>
  );
}

interface RowButtonProps {
  icon: IconNode;
  name: ReactNode;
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
        'tile row-tile flex min-h-12 pressable items-center gap-2.5 px-2.5 py-1 text-left',
        className,
      )}
    >
      <Glyph icon={icon} className="size-5 shrink-0 text-accent" />
      <span className="min-w-0 leading-tight">
        <bdi className="block font-label text-sm font-semibold">{name}</bdi>{' '}
        {detail && <span className="block text-xs text-soft">{detail}</span>}
      </span>
    </button>
  );
}
