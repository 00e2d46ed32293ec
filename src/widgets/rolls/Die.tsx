import { clsx } from 'clsx';
import type { DieSpec } from '@/rules/core/dice/dice';

interface Shape {
  outline: string;
  facets?: string;
}

const SHAPES: Partial<Record<number, Shape>> = {
  4: { outline: 'M24 2 47 42H1Z' },
  6: { outline: 'M11 5h26a6 6 0 0 1 6 6v26a6 6 0 0 1-6 6H11a6 6 0 0 1-6-6V11a6 6 0 0 1 6-6Z' },
  8: { outline: 'M24 1 46 24 24 47 2 24Z', facets: 'M24 1 10 33h28Z' },
  10: {
    outline: 'M24 1 46 21v9L24 46 2 30v-9Z',
    facets: 'M24 1 11 30l13 8 13-8ZM2 30h9M46 30h-9M24 38v8',
  },
  12: {
    outline: 'M24 1 37.5 5.4 45.9 16.9V31.1L37.5 42.6 24 47 10.5 42.6 2.1 31.1V16.9L10.5 5.4Z',
    facets:
      'M24 8 39.2 19 33.4 37H14.6L8.8 19ZM24 1v7M45.9 16.9 39.2 19M37.5 42.6 33.4 37M10.5 42.6 14.6 37M2.1 16.9 8.8 19',
  },
  20: {
    outline: 'M24 1 44 12.5v23L24 47 4 35.5v-23Z',
    facets: 'M24 7 39 34H9ZM24 1v6M44 35.5 39 34M4 35.5 9 34',
  },
};
const COIN: Shape = { outline: 'M24 3a21 21 0 1 0 0 42 21 21 0 0 0 0-42Z' };

/** Each dot is a stroke of no length. A game's look chooses between these and the numeral. */
const CENTRE = 'M24 24v0';
const CORNERS = 'M14 14v0M34 34v0';
const OTHER_CORNERS = 'M34 14v0M14 34v0';
const SIDES = 'M14 24v0M34 24v0';
const PIPS: Partial<Record<number, string>> = {
  1: CENTRE,
  2: CORNERS,
  3: CORNERS + CENTRE,
  4: CORNERS + OTHER_CORNERS,
  5: CORNERS + OTHER_CORNERS + CENTRE,
  6: CORNERS + OTHER_CORNERS + SIDES,
};

interface DieProps {
  /** With no face, it is still to be typed. */
  die: DieSpec & { face?: number; dropped?: boolean };
  size: 'small' | 'medium' | 'large';
}

const SIZES = { small: 'size-8', medium: 'size-12', large: 'size-16' };

export const dieName = ({ sides, label }: Omit<DieSpec, 'role'>) =>
  label === `d${sides}` ? label : `${label} d${sides}`;

export function Die({ die: { sides, role, label, face, dropped }, size }: DieProps) {
  const { outline, facets } = SHAPES[sides] ?? COIN;
  const pips = sides === 6 && face !== undefined && PIPS[face];

  return (
    <svg
      role="img"
      aria-label={`${dieName({ sides, label })}: ${face ?? 'not typed yet'}${dropped ? ', not counted' : ''}`}
      viewBox="0 0 48 48"
      data-role={role}
      data-dropped={dropped ? '' : undefined}
      className={clsx(
        'die shrink-0',
        SIZES[size],
        size !== 'small' && 'motion-safe:animate-tumble',
      )}
    >
      <path d={outline} className="die-body" />
      {facets && !dropped && <path d={facets} className="die-facets" />}
      {pips && <path d={pips} className="die-pips" />}
      <text
        x={24}
        y={sides === 4 ? 36 : 31}
        textAnchor="middle"
        className={clsx('die-number font-display text-[20px]', dropped && 'line-through')}
      >
        {face ?? '?'}
      </text>
    </svg>
  );
}
