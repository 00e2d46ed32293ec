import type { Game } from '@/games/game';
import { characters } from '@/rules/witchgates/character/character';
import { usedBoxes } from '@/rules/witchgates/character/merits';
import { eventTracks } from '@/rules/witchgates/gm/event-tracks';
import { meritLook } from './MeritTrack';
import { progressLook } from './sheet/Tasks';

const MERITS_SHOWN = 3;

export const displayed: Game['displayed'] = (shown, table) => ({
  gauges: eventTracks
    .inLog(shown, table)
    .map(({ name, progress }) => ({ look: progressLook(name), track: progress })),
  party: characters.inLog(shown, table).map((pc) => ({
    id: pc.id,
    name: pc.name,
    gauges: pc.merits
      .slice(0, MERITS_SHOWN)
      .map((merit) => ({ look: meritLook(merit), track: usedBoxes(merit) })),
    conditions: [],
  })),
});
