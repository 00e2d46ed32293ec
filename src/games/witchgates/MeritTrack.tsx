import { Diamond, Heart, PawPrint, Square } from 'lucide';
import type { CSSProperties } from 'react';
import { ActTrack } from '@/games/shared/acting';
import type { SheetId } from '@/rules/core/ids';
import { dotted } from '@/rules/core/words';
import { usedBoxes, type Merit } from '@/rules/witchgates/character/character';
import { isWorking, markMerit, outWord } from '@/rules/witchgates/character/merits';
import type { TrackLook } from '@/widgets/display/Track';

const LOOKS: Record<Merit['kind'], Pick<TrackLook, 'icon' | 'hue'>> = {
  gear: { icon: Square, hue: 'text-steel' },
  innate: { icon: Heart, hue: 'text-red' },
  companion: { icon: PawPrint, hue: 'text-amber' },
  temporary: { icon: Diamond, hue: 'text-teal' },
};

export const meritLook = ({ name, kind }: Merit): TrackLook => ({
  name,
  counts: 'marks',
  ...LOOKS[kind],
});

interface MeritTrackProps {
  holder: SheetId;
  merit: Merit;
  owner?: string;
}

export function MeritTrack({ holder, merit, owner }: MeritTrackProps) {
  const burned = merit.burns.value;
  const isTemporary = merit.kind === 'temporary';
  const boxes = usedBoxes(merit);
  const track = (
    <ActTrack
      look={meritLook(merit)}
      track={boxes}
      size="size-4"
      locked={burned}
      owner={owner}
      verbs={isTemporary ? ['Use', 'Clear'] : undefined}
      note={dotted(
        isTemporary && 'temporary',
        burned > 0 && `${burned} burned`,
        !isWorking(merit) && outWord(merit),
      )}
      adjust={(by) => markMerit(holder, merit.id, by)}
    />
  );
  if (!isTemporary) return track;

  const wear: CSSProperties & { '--worn': number } = { '--worn': boxes.value / (boxes.limit || 1) };
  return (
    <div className="tag" style={wear}>
      {track}
    </div>
  );
}
