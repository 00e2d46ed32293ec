import { clsx } from 'clsx';
import { percent } from '@/rules/core/numbers';
import type { Odds } from '@/rules/core/roll/definition';
import { Glyph } from '../display/Glyph';
import { TONES } from './tones';

export function OddsBar({ chance, caption, slices }: Odds) {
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
