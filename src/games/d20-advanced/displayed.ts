import type { Game } from '@/games/game';
import { characters } from '@/rules/d20-advanced/combatant';
import { LOOKS } from './State';

export const displayed: Game['displayed'] = (shown, table) => ({
  gauges: [],
  party: characters.inLog(shown, table).map((pc) => ({
    id: pc.id,
    name: pc.name,
    gauges: [
      { look: LOOKS.combatDice, track: pc.combatDice },
      { look: LOOKS.injuries, track: pc.injuries },
    ],
    conditions: pc.conditions.map(({ name }) => name),
  })),
});
