import { action, type Intent } from '@/rules/core/action/action';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { roomOn } from '@/rules/core/sheet/sheet';
import { markTitle, quietly, requireRoom } from '@/rules/core/sheet/tracks';
import { endAt } from '../abilities/grants';
import { facingDeathAgain, markArmorSlots, waking } from '../abilities/recovery';
import { adversaries } from '../foes/adversary';
import { tables } from '../gm/table';
import { withFall } from '../harm/foe-harm';
import { characters } from './character';
import type { Creature } from './conditions';
import { armorOf } from './derived';

// Marking and clearing by hand.

type Mark = (track: 'hp' | 'stress', by: number) => Intent;

export const adjustHope = (id: SheetId, by: number) => adjustTrack(characters, id, 'hope', by);

export const adjustFear = (id: SheetId, by: number) => adjustTrack(tables, id, 'fear', by);

export const markArmor = defineMove('mark-armor', (id: SheetId, by: number) =>
  action(id, 'track', (context) => {
    const pc = characters.get(context, id);
    requireRoom(armorOf(pc), by, pc.name, 'Armor Slots marked');
    return { title: markTitle(by, 'Armor'), intents: [quietly(markArmorSlots(pc, by))] };
  }),
);

/** DH-21: Stress that does not fit fills the free slots, then becomes 1 HP however much is left. */
function stressOverflow(creature: Creature, by: number, mark: Mark) {
  const free = roomOn(creature.stress);
  const intents = [...(free > 0 ? [mark('stress', free)] : []), mark('hp', 1)];
  return { title: `${by} Stress, with no slot for it`, intents };
}

export const markTrack = defineMove(
  'mark-track',
  (id: SheetId, track: 'hp' | 'stress', by: number) =>
    action(id, 'track', (context) => {
      const foe = adversaries.find(context, id);
      const creature = foe ?? characters.get(context, id);
      const { add } = foe ? adversaries.on(foe) : characters.on(creature);
      if (track === 'stress' && by > roomOn(creature.stress)) {
        const { title, intents } = stressOverflow(creature, by, add);
        return {
          title,
          intents:
            'fate' in creature
              ? [...intents, ...facingDeathAgain(creature)]
              : withFall(context, id, intents, context.throwDice),
        };
      }
      const name = track === 'hp' ? 'HP' : 'Stress';
      requireRoom(creature[track], by, creature.name, `${name} marked`);
      const wakes = track === 'hp' && by < 0 && 'fate' in creature ? waking(creature) : [];
      const calms = track === 'stress' && by < 0 ? endAt(creature, ['stress-cleared']) : [];
      return {
        title: markTitle(by, name),
        intents: withFall(
          context,
          id,
          [quietly(add(track, by)), ...wakes, ...calms],
          context.throwDice,
        ),
      };
    }),
);
