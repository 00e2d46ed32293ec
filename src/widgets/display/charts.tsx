import type { Spread } from '@/rules/core/dice/luck';
import { plural } from '@/rules/core/numbers';

const one = (value: number) => value.toFixed(1);

/** How often each face came up, over the band in which a fair die usually stays. */
export function SpreadChart({ spread }: { spread: Spread }) {
  const { sides, counts, thrown, mean, expectedMean, expectedCount, leeway } = spread;
  const top = Math.max(...counts, expectedCount + leeway);
  const hasRoom = sides <= 12 || top < 100;
  const height = (count: number) => `${(100 * Math.max(0, count)) / top}%`;
  return (
    <figure className="space-y-1">
      <figcaption className="text-sm text-soft">
        <strong className="font-display text-lg text-ink">d{sides}</strong>{' '}
        {plural(thrown, 'throw')}, averaging {one(mean)} against {one(expectedMean)}
      </figcaption>
      <div
        role="img"
        aria-label={counts.map((count, at) => `${at + 1}: ${plural(count, 'time')}`).join(', ')}
      >
        <div className="relative mt-5 flex h-24 items-end gap-0.5">
          <span
            className="absolute inset-x-0 border-y border-dotted border-soft"
            style={{
              bottom: height(expectedCount - leeway),
              top: height(top - expectedCount - leeway),
            }}
          />
          {counts.map((count, at) => (
            <span
              key={at}
              className="relative mx-[1%] flex min-w-0 flex-1 justify-center rounded-t bg-accent"
              style={{ height: height(count) }}
            >
              <span className="absolute bottom-full z-10 text-xs whitespace-nowrap">
                {hasRoom && count > 0 && count}
              </span>
            </span>
          ))}
          <span
            className="absolute inset-x-0 border-t border-dashed border-ink"
            style={{ bottom: height(expectedCount) }}
          />
        </div>
        <div className="flex gap-0.5 border-t border-line text-xs text-soft">
          {counts.map((_, at) => (
            <span key={at} className="flex min-w-0 flex-1 justify-center">
              {(sides <= 12 || at % 2 === 1) && at + 1}
            </span>
          ))}
        </div>
      </div>
    </figure>
  );
}

interface StepChartProps {
  name: string;
  hue: string;
  limit: number;
  /** Each value, and when it began, from 0 to 1. */
  steps: readonly { at: number; value: number }[];
}

export function StepChart({ name, hue, limit, steps }: StepChartProps) {
  const values = steps.map(({ value }) => value);
  const path = `M0 ${limit - (values[0] ?? 0)}${steps.map(({ at, value }) => `H${at * 100}V${limit - value}`).join('')}H100`;
  return (
    <figure className={hue}>
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-2 text-sm font-semibold">
        <bdi>{name}</bdi>
        <span className="text-xs font-normal text-soft">
          From {values[0]} to {values.at(-1)}; lowest {Math.min(...values)}, highest{' '}
          {Math.max(...values)}
        </span>
      </figcaption>
      <div aria-hidden className="flex gap-1.5">
        <div className="flex w-[2ch] flex-col justify-between text-right text-xs leading-none text-soft">
          <span>{limit}</span>
          <span>0</span>
        </div>
        <svg
          viewBox={`0 0 100 ${limit}`}
          preserveAspectRatio="none"
          className="h-12 min-w-0 flex-1 overflow-visible border-y border-line"
        >
          <path d={`${path}V${limit}H0Z`} fill="currentColor" opacity={0.15} />
          <path
            d={path}
            fill="none"
            stroke="currentColor"
            strokeWidth={2}
            vectorEffect="non-scaling-stroke"
          />
        </svg>
      </div>
    </figure>
  );
}
