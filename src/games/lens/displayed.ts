import type { Game } from '@/games/game';
import { characters } from '@/rules/lens/character';
import { ASPECTS } from '@/rules/lens/terms';
import { LOOKS } from './looks';

export const displayed: Game['displayed'] = (shown, table) => ({
  gauges: [],
  party: characters.inLog(shown, table).map((pc) => ({
    id: pc.id,
    name: pc.name,
    gauges: ASPECTS.map((aspect) => ({ look: LOOKS[aspect], track: pc[aspect] })),
    conditions: pc.conditions.map(({ name }) => name),
  })),
});
