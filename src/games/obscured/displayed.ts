import type { Game } from '@/games/game';
import { hunters } from '@/rules/obscured/creature';
import { LOOKS } from './Vitals';

export const displayed: Game['displayed'] = (shown, table) => ({
  gauges: [],
  party: hunters.inLog(shown, table).map((pc) => ({
    id: pc.id,
    name: pc.name,
    gauges: [
      { look: LOOKS.hp, track: pc.hp },
      { look: LOOKS.charges, track: pc.charges },
    ],
    conditions: pc.statuses.map(({ name }) => name),
  })),
});
