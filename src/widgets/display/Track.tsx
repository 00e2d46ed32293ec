import { clsx } from 'clsx';
import { LockKeyhole, Minus, Plus, type IconNode } from 'lucide';
import type { ComponentType } from 'react';
import { times } from '@/rules/core/numbers';
import type { Track as TrackValue } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import { IconButton } from '../buttons/Button';
import { REPEATS } from '../buttons/double-tap';
import { Glyph } from './Glyph';

/** Each resource has its own shape and word, as well as its colour. */
export interface TrackLook {
  name: string;
  icon: IconNode;
  hue: string;
  /** Marks are marked and cleared. Points are gained and spent. */
  counts: 'marks' | 'points';
  /** In place of a row of icons. */
  Drawing?: ComponentType<{ track: TrackValue }>;
}

/** More boxes than this are drawn as a bar. */
const MAX_BOXES = 14;
const MAX_PRINTED_BOXES = 200;

export function readTrack({ counts }: TrackLook, { value, limit }: TrackValue): string {
  if (limit === null) return String(value);
  return counts === 'marks' ? `${value} marked, ${limit - value} left` : `${value} of ${limit}`;
}

const trackName = (look: TrackLook, owner?: string) =>
  owner ? `${look.name}, ${owner}` : look.name;

export const meterProps = (look: TrackLook, track: TrackValue, owner?: string) => ({
  role: 'meter',
  'aria-label': trackName(look, owner),
  'aria-valuemin': 0,
  'aria-valuemax': track.limit ?? track.value,
  'aria-valuenow': track.value,
  'aria-valuetext': readTrack(look, track),
});

interface BoxesProps {
  look: TrackLook;
  track: TrackValue;
  size?: string;
  /** How many of its first boxes cannot be cleared in the usual way. */
  locked?: number;
}

export function Boxes({ look, track, size = 'size-5', locked = 0 }: BoxesProps) {
  const { value, limit } = track;
  const count = limit ?? value;
  if (look.Drawing) {
    return (
      <span aria-hidden className={clsx('block', look.hue)}>
        <look.Drawing track={track} />
      </span>
    );
  }
  if (count > MAX_BOXES) {
    return (
      <span aria-hidden className={look.hue}>
        <span className="my-1.5 block h-2 overflow-hidden rounded-full tinted print:hidden">
          <span
            className="block h-full rounded-full bg-current"
            style={{ width: `${(100 * value) / count}%` }}
          />
        </span>
        <span className="hidden text-lg leading-none print:block">
          {'□ '.repeat(Math.min(count, MAX_PRINTED_BOXES))}
        </span>
      </span>
    );
  }
  return (
    <span aria-hidden className={clsx('flex gap-0.5', look.hue)}>
      {times(count, (index) =>
        index < locked ? (
          <Glyph key={index} icon={LockKeyhole} className={clsx('min-w-0 text-amber', size)} />
        ) : (
          <Glyph
            icon={look.icon}
            key={index}
            className={clsx(
              'min-w-0',
              size,
              index < value ? 'fill-current print:fill-current/20' : 'opacity-55',
            )}
          />
        ),
      )}
    </span>
  );
}

interface TrackProps extends BoxesProps {
  /** Whose it is, where several tracks of one name share a screen. */
  owner?: string;
  /** In place of "Mark" and "Clear", or "Gain" and "Spend". */
  verbs?: readonly [up: string, down: string];
  /** Reads "2/7", where there is no room for words. */
  compact?: boolean;
  /** Its state, after the figures. */
  note?: string;
  /** With none, it is only shown. */
  onAdjust?: (by: number) => void;
  /** Its buttons go under it, to fit a narrow column. */
  isStacked?: boolean;
}

export function Track({ owner, verbs, compact, note, onAdjust, isStacked, ...boxes }: TrackProps) {
  const { look, track } = boxes;
  const [up, down] = verbs ?? (look.counts === 'marks' ? ['Mark', 'Clear'] : ['Gain', 'Spend']);
  const name = trackName(look, owner);
  return (
    <div className={clsx('track', isStacked && 'track-stacked *:w-auto!')}>
      <div {...meterProps(look, track, owner)} className="min-w-0 flex-1">
        <p className="mb-0.5 flex flex-wrap items-baseline gap-x-1.5 leading-none">
          <bdi className={clsx('min-w-0 font-label text-sm font-bold', look.hue)}>{look.name}</bdi>
          <span className="text-xs text-soft">
            {dotted(
              compact && track.limit !== null
                ? `${track.value}/${track.limit}`
                : readTrack(look, track),
              note,
            )}
          </span>
        </p>
        <Boxes {...boxes} />
      </div>
      {onAdjust && (
        <>
          <IconButton
            {...REPEATS}
            look="plain"
            icon={Minus}
            label={`${down} ${name}`}
            onClick={() => onAdjust(-1)}
          />
          <IconButton
            {...REPEATS}
            look="plain"
            icon={Plus}
            label={`${up} ${name}`}
            onClick={() => onAdjust(1)}
          />
        </>
      )}
    </div>
  );
}

/** A track at a glance. */
export function Tally({ look, track }: BoxesProps) {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 text-xs font-semibold whitespace-nowrap',
        look.hue,
      )}
    >
      <Glyph icon={look.icon} className="size-3.5 fill-current" />
      {look.name} {track.value}
      {track.limit !== null && `/${track.limit}`}
    </span>
  );
}

/** The smallest form, for a row of a roster. */
export function MiniMeter({ look, track, owner }: BoxesProps & { owner: string }) {
  return (
    <span
      {...meterProps(look, track, owner)}
      title={look.name}
      className={clsx('inline-flex items-center gap-0.5 font-bold whitespace-nowrap', look.hue)}
    >
      <Glyph icon={look.icon} className="size-3.5 fill-current" />
      {track.value}
      {track.limit !== null && `/${track.limit}`}
    </span>
  );
}
