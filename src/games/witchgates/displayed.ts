import { Dices, Square } from 'lucide';
import type { Game, Gauge } from '@/games/game';
import { sum } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { characters, usedBoxes, type Character } from '@/rules/witchgates/character/character';
import { totalNotches } from '@/rules/witchgates/character/miss-fortune';
import { eventTracks } from '@/rules/witchgates/gm/event-tracks';
import type { TrackLook } from '@/widgets/display/Track';
import { progressLook } from './sheet/Tasks';

const BOXES: TrackLook = { name: 'Boxes left', icon: Square, hue: 'text-accent', counts: 'points' };
const MISS_FORTUNE: TrackLook = {
  name: 'Miss-fortune',
  icon: Dices,
  hue: 'text-violet',
  counts: 'points',
};

function gaugesOf(pc: Character): Gauge[] {
  const boxes = pc.merits.map(usedBoxes);
  return [
    {
      look: BOXES,
      track: { value: sum(boxes.map(roomOn)), limit: sum(boxes.map(({ limit }) => limit ?? 0)) },
    },
    { look: MISS_FORTUNE, track: { value: totalNotches(pc), limit: null } },
  ];
}

export const displayed: Game['displayed'] = (shown, table) => ({
  gauges: eventTracks
    .inLog(shown, table)
    .map(({ name, progress }) => ({ look: progressLook(name), track: progress })),
  party: characters
    .inLog(shown, table)
    .map((pc) => ({ id: pc.id, name: pc.name, gauges: gaugesOf(pc), conditions: [] })),
});
