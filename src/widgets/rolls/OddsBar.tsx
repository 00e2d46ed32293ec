import { clsx } from 'clsx';
import type { Tone } from '@/rules/core/roll/roll-record';
import { Glyph } from '../display/Glyph';
import { TONES } from './tones';

export interface Slice {
  label: string;
  tone: Tone;
  chance: number;
}

/** Never rounds a possible result to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  const EXACT = 1e-12;
  if (chance > EXACT && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - EXACT) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

interface OddsBarProps {
  /** The chance that matters most, and what it is the chance of. */
  chance: number;
  caption: string;
  slices: readonly Slice[];
}

export function OddsBar({ chance, caption, slices }: OddsBarProps) {
  return (
    <div role="group" aria-label="Odds" className="space-y-1">
      <p className="text-xs leading-none text-soft">
        <strong className="font-display text-lg leading-none font-semibold text-ink">
          {percent(chance)}
        </strong>{' '}
        {caption}
      </p>
      <div aria-hidden className="flex h-2 gap-px overflow-hidden rounded-full short:h-1">
        {slices.map((slice) => (
          <span
            key={slice.label}
            className={clsx(
              'bg-current duration-200 motion-safe:transition-[width]',
              TONES[slice.tone].hue,
            )}
            style={{ width: `${slice.chance * 100}%` }}
          />
        ))}
      </div>
      <ul className="flex flex-wrap gap-x-2.5 text-xs short:sr-only">
        {slices.map((slice) => {
          const { hue, icon } = TONES[slice.tone];
          return (
            <li key={slice.label} className={clsx('flex items-center gap-1', hue)}>
              <Glyph icon={icon} className="size-3" />
              {slice.label} <strong>{percent(slice.chance)}</strong>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** For a roll that simply succeeds or fails. */
export function SuccessOdds({
  chance,
  caption = 'to succeed',
}: {
  chance: number;
  caption?: string;
}) {
  const slices: Slice[] = [
    { label: 'Success', tone: 'good', chance },
    { label: 'Failure', tone: 'bad', chance: Math.max(0, 1 - chance) },
  ];
  return <OddsBar chance={chance} caption={caption} slices={slices} />;
}
