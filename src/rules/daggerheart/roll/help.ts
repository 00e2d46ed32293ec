import * as v from 'valibot';
import { tell, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { termOf, totalOf } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { helpFor, sendHelp } from '@/rules/core/link/helping';
import { defineRoll } from '@/rules/core/roll/roll';
import { characters, type Character } from '../character/character';
import { helpDie } from './duality-dice';
import { helpSidesOf, payToHelp, type Setup } from './roll-plan';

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
export const helpAnAlly = defineMove('help-an-ally', (id: SheetId, linkedAlly?: SheetId) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const costs = payToHelp(pc);
    const dice = context.throwDice([helpDie('Help', helpSidesOf(pc))]);
    const sent = linkedAlly ? [sendHelp(context, pc, linkedAlly, totalOf(dice))] : [];
    return helpRolls.begin(context, {
      actor: id,
      title: 'Help an Ally',
      state: { isSent: sent.length > 0 },
      dice,
      costs: [...costs, ...sent],
    });
  },
}));

/** Adds the help dice that have come from other phones, each paid for there. A reaction leaves them waiting. */
export function withHelpReceived(gameState: SheetState, pc: Character, setup: Setup): Setup {
  if (setup.reaction) return setup;
  const received = helpFor(gameState, pc).map(({ from, amount }) => ({
    id: null,
    name: from,
    face: amount,
  }));
  return { ...setup, helpers: [...setup.helpers, ...received] };
}
