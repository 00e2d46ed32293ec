import type { NamedTrack } from './flat-values';
import { isFull, roomOn } from './sheet';

const standing = ({ counts, track }: NamedTrack) =>
  `${counts === 'marks' ? roomOn(track) : track.value} of ${track.limit}`;

const isInUse = ({ counts, track }: NamedTrack) =>
  counts === 'marks' ? track.value > 0 : counts === 'points' && !isFull(track);

/** What will be left on each partly used track whose size an edit changes. */
export const describeResizing = (
  before: readonly NamedTrack[],
  after: readonly NamedTrack[],
): string[] =>
  after.flatMap((next) => {
    const now = before.find(({ key }) => key === next.key);
    return now && isInUse(now) && now.track.limit !== next.track.limit
      ? `${next.name} will have ${standing(next)} left (now ${standing(now)}).`
      : [];
  });
