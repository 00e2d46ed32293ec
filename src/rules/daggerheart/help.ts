import * as v from 'valibot';
import { tell, type Action, type SheetScene } from '../core/action';
import { termOf, totalOf } from '../core/dice';
import { ask, putRequest, requestsAt } from '../core/requests';
import { defineRoll } from '../core/roll';
import type { Named } from '../core/schema';
import type { SheetId } from '../core/sheet';
import { characters, type Character } from './character';
import { payHope } from './costs';
import { helpDie } from './duality-dice';
import { helpSidesOf, type Setup } from './roll-plan';

const helpRolls = defineRoll({
  id: 'help',
  state: v.object({ isSent: v.boolean() }),
  read: ({ dice }) => ({
    terms: dice.map((die) => termOf(die)),
    total: totalOf(dice),
    verdict: 'advantage die',
  }),
  payouts: ({ dice, state }) => ({
    help: state.isSent ? [] : [tell('your ally', `the help die shows ${totalOf(dice)}`)],
  }),
});

/** DH-11, for an ally who rolls on another device. If it is linked, the die waits for their next roll. */
export const helpAnAlly = (id: SheetId, linkedAlly?: SheetId): Action => ({
  actor: id,
  run: (world) => {
    const pc = characters.get(world, id);
    const costs = payHope(pc, 1, 'Helping an ally');
    const dice = world.throwDice([helpDie('Help', helpSidesOf(pc))]);
    const sent = linkedAlly
      ? [
          putRequest(world, pc.log, {
            kind: 'help',
            to: linkedAlly,
            from: pc.name,
            amount: totalOf(dice),
            endsOnRoll: true,
          }),
        ]
      : [];
    return helpRolls.begin(world, {
      actor: id,
      title: 'Help an Ally',
      state: { isSent: sent.length > 0 },
      dice,
      costs: [...costs, ...sent],
    });
  },
});

/** `what` holds who asks, so that the die can be sent back. */
export const askForHelp = (pc: Character, ally: Named) =>
  ask(pc.id, `Asked ${ally.name} for help`, [
    { kind: 'help-wanted', to: ally.id, from: pc.name, what: pc.id },
  ]);

/** The help dice that have come from other phones. Each helper has paid on their own. */
export const helpReceived = (scene: SheetScene, pc: Character): Setup['helpers'] =>
  requestsAt(scene, pc.log)
    .filter(({ kind, to }) => kind === 'help' && to === pc.id)
    .map(({ from, amount }) => ({ id: null, name: from, face: amount }));
