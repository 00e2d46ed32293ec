import * as v from 'valibot';
import { action } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { recordOf } from '@/rules/core/collections';
import { dice, totalOf, withRole } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import { each, integer } from '@/rules/core/sheet/schema';
import { isFull, roomOn } from '@/rules/core/sheet/sheet';
import { combatOf } from '@/rules/core/table/combat';
import { beginSession } from '@/rules/core/table/roster';
import { characters, qualityTerm } from './character';
import { ASPECTS, QUALITIES_OF, type Aspect } from './terms';

const REST_DICE = 3;

const rests = defineRoll({
  id: 'rest',
  state: v.object({ bonuses: v.object(each(ASPECTS, integer())) }),
  read: (roll) => ({
    verdict: 'Rested',
    notes: ASPECTS.map((aspect) => `${aspect.toUpperCase()} ${restored(roll, aspect)}`),
  }),
  payouts: (roll, gameState) => {
    const pc = characters.on(characters.get(gameState, roll.actor));
    return { pools: ASPECTS.map((aspect) => pc.add(aspect, restored(roll, aspect))) };
  },
});

function restored({ dice, state }: Roll<{ bonuses: Record<Aspect, number> }>, aspect: Aspect) {
  return Math.max(0, totalOf(withRole(dice, aspect)) + state.bonuses[aspect]);
}

/** LN-22: a night adds each Aspect's Persistence; further hours in bed are the dice alone. */
export const rest = defineMove('rest', (id: SheetId, length: 'night' | 'longer') => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const hurt = ASPECTS.filter((aspect) => !isFull(pc[aspect]));
    if (hurt.length === 0) refuse(`${pc.name} has nothing to recover.`);
    const bonus = (aspect: Aspect) =>
      length === 'night' && hurt.includes(aspect)
        ? qualityTerm(pc, QUALITIES_OF[aspect][2]).value
        : 0;
    return rests.begin(context, {
      actor: id,
      title: length === 'night' ? 'A night’s rest' : 'Eight more hours in bed',
      state: { bonuses: recordOf(ASPECTS, bonus) },
      dice: context.throwDice(
        hurt.flatMap((aspect) => dice(REST_DICE, 4, aspect, aspect.toUpperCase())),
      ),
    });
  },
}));

/** LN-22: LUCK refills. */
export const newSession = defineMove('new-session', (id: SheetId) =>
  action(id, 'session', (context) => {
    const host = combatOf(context, id);
    const refills = characters
      .inLog(context, host.log)
      .filter(({ luck }) => !isFull(luck))
      .map((pc) => characters.on(pc).add('luck', roomOn(pc.luck)));
    return beginSession(context, host, refills);
  }),
);
