import { times } from '@/rules/core/numbers';
import type { Track } from '@/rules/core/sheet/sheet';

const STEP = 9;

/** Notches, as strokes of a pen. The room for more is faint. */
export function Tallies({ track: { value, limit } }: { track: Track }) {
  const count = limit ?? value;
  return (
    <svg
      viewBox={`0 0 ${STEP * count + 4} 18`}
      className="h-4.5"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
    >
      {times(count, (at) => (
        <path
          key={at}
          d={`M${STEP * at + 7} 2q${at % 2 === 0 ? -2 : 1} 7 -2 14`}
          {...(at < value ? { strokeWidth: 3 } : { strokeDasharray: '1 3', opacity: 0.7 })}
        />
      ))}
    </svg>
  );
}
