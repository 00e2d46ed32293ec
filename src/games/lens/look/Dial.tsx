import { clamp, plain } from '@/rules/core/numbers';
import type { Track } from '@/rules/core/sheet/sheet';

/** Where the needle stops, for a pool that has no limit. */
const OPEN_SCALE = 10;

const SCALE = 'M14 52a36 36 0 0 1 72 0';

export function Dial({ track: { value, limit } }: { track: Track }) {
  const share = clamp(value / (limit || OPEN_SCALE), 0, 1);
  return (
    <svg viewBox="0 0 100 60" className="mx-auto block h-15 max-w-full" fill="none">
      <path
        d="M3 58v-6a47 47 0 0 1 94 0v6Z"
        className="fill-page"
        stroke="#b8934a"
        strokeWidth={3}
      />
      <path
        d="M9 52a41 41 0 0 1 82 0"
        pathLength={101}
        className="stroke-soft"
        strokeWidth={4}
        strokeDasharray="1 9"
      />
      <path d={SCALE} stroke="currentColor" strokeWidth={4} opacity={0.2} />
      <path
        d={SCALE}
        stroke="currentColor"
        strokeWidth={4}
        pathLength={1}
        strokeDasharray={`${share} 1`}
      />
      <path
        d="M8 52l21-2.5v5Z"
        className="origin-[50px_52px] fill-ink motion-safe:transition-[rotate]"
        style={{ rotate: `${share / 2}turn` }}
      />
      <text x={50} y={53} textAnchor="middle" className="fill-ink font-display text-[23px]">
        {plain(value)}
      </text>
    </svg>
  );
}
