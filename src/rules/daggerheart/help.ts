import * as v from 'valibot';
import { tell, type Action } from '../core/action';
import { termOf, totalOf } from '../core/dice';
import { defineRoll } from '../core/roll';
import type { SheetId } from '../core/sheet';
import { characters } from './character';
import { payHope } from './costs';
import { helpDie } from './duality-dice';
import { helpSidesOf } from './roll-plan';

const helpRolls = defineRoll({
  id: 'help',
  state: v.null(),
  read: ({ dice }) => ({
    terms: dice.map((die) => termOf(die)),
    total: totalOf(dice),
    verdict: 'advantage die',
  }),
  payouts: ({ dice }) => ({ help: [tell('your ally', `the help die shows ${totalOf(dice)}`)] }),
});

/** DH-11, for an ally who rolls on another device. */
export const helpAnAlly = (id: SheetId): Action => ({
  actor: id,
  run: (world) => {
    const pc = characters.get(world, id);
    const costs = payHope(pc, 1, 'Helping an ally');
    const dice = world.throwDice([helpDie('Help', helpSidesOf(pc))]);
    return helpRolls.begin(world, { actor: id, title: 'Help an Ally', state: null, dice, costs });
  },
});
