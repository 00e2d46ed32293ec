import type { Game } from '@/games/game';
import { capitalise } from '@/rules/core/words';
import { characters } from '@/rules/daggerheart/character/character';
import { conditionsOf } from '@/rules/daggerheart/character/conditions';
import { isSecret } from '@/rules/daggerheart/gm/countdown-notes';
import { tables } from '@/rules/daggerheart/gm/table';
import { countdownLook, FEAR, HOPE, HP, STRESS } from './looks';

export const displayed: Game['displayed'] = (shown, id) => {
  const { fear, countdowns } = tables.get(shown, id);
  const open = countdowns.filter((countdown) => !isSecret(countdown));
  return {
    gauges: [
      { look: FEAR, track: fear },
      ...open.map(({ name, left }) => ({ look: countdownLook(name), track: left })),
    ],
    party: characters.inLog(shown, id).map((pc) => ({
      id: pc.id,
      name: pc.name,
      gauges: [
        { look: HP, track: pc.hp },
        { look: STRESS, track: pc.stress },
        { look: HOPE, track: pc.hope },
      ],
      conditions: [...(pc.fate === 'alive' ? [] : [capitalise(pc.fate)]), ...conditionsOf(pc)],
    })),
  };
};
