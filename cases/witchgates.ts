import * as v from 'valibot';
import { times } from '@/rules/core/numbers';
import { integer, many, oneOf } from '@/rules/core/sheet/schema';
import { witchgates } from '@/rules/witchgates';
import { BENEFITS } from '@/rules/witchgates/character/benefits';
import { characters, MAX_NOTCHES, rowOf } from '@/rules/witchgates/character/character';
import { notchesOf } from '@/rules/witchgates/character/miss-fortune';
import { previewCheck, rollCheck } from '@/rules/witchgates/check/check';
import { choose } from '@/rules/witchgates/check/choices';
import { goalOf } from '@/rules/witchgates/check/goal';
import { poolOdds } from '@/rules/witchgates/check/pool';
import { setupOf } from '@/rules/witchgates/check/setup';
import { BASE_TRACK } from '@/rules/witchgates/rulings';
import { adapter, alone, PC } from './case';

const ROW = 'insight';

const faces = v.array(v.number());

const esoterics = (count: number) => times(count, (at) => ({ id: `e${at}`, name: `E${at}` }));

export const witchgatesAdapters = {
  'witchgates/check': adapter(
    { pool: v.number(), spend: integer(), cut: integer(), notches: integer(), faces },
    async (given) => {
      const play = await alone(witchgates, characters, {
        [rowOf(ROW)]: { value: given.notches, limit: MAX_NOTCHES },
      });
      const notches = times(given.spend, () => ({ pc: PC, attribute: ROW }) as const);
      const setup = setupOf({ otherDice: given.pool, cut: given.cut, notches, missUnder: ROW });
      const roll = await play.roll(rollCheck(PC, setup, { type: 'act' }), { pool: given.faces });
      return { result: roll.outcome, notches: notchesOf(characters.get(play, PC), ROW).value };
    },
  ),

  'witchgates/craft': adapter(
    {
      base: v.number(),
      esoterics: integer(),
      benefits: many(v.picklist(BENEFITS)),
      onGlance: oneOf(['drawback', 'fewer-uses'], 'drawback'),
      faces,
    },
    async (given) => {
      const held = esoterics(given.esoterics);
      const play = await alone(witchgates, characters, {
        esoterics: held,
        rulings: { [BASE_TRACK.id]: String(given.base) },
      });
      const used = held.slice(0, 2).map(({ id }) => id);
      const goal = goalOf({ type: 'craft', design: { benefits: given.benefits }, esoterics: used });
      const craft = rollCheck(PC, setupOf({ otherDice: given.faces.length }), goal);
      const roll = await play.roll(craft, { pool: given.faces });
      if (roll.outcome === 'miss') await play.play(choose(roll, { type: 'salvage', id: 'e0' }));
      if (roll.outcome === 'glance')
        await play.play(choose(roll, { type: given.onGlance, text: 'It hums' }));
      const pc = characters.get(play, PC);
      return { boxes: pc.merits[0]?.marks.limit ?? null, esoterics: pc.esoterics.length };
    },
  ),

  'witchgates/restore': adapter(
    { marks: v.number(), esoterics: integer(), faces },
    async (given) => {
      const held = esoterics(given.esoterics);
      const merits = [{ id: 'merit', name: 'Coat', marks: { value: given.marks, limit: 5 } }];
      const play = await alone(witchgates, characters, { esoterics: held, merits });
      const goal = goalOf({ type: 'restore', target: 'merit', esoteric: held[0]?.id });
      const setup = setupOf({ otherDice: given.faces.length });
      await play.play(rollCheck(PC, setup, goal), { pool: given.faces });
      const pc = characters.get(play, PC);
      return { marks: pc.merits[0]?.marks.value, esoterics: pc.esoterics.length };
    },
  ),

  'witchgates/odds': adapter({ pool: v.number(), cut: integer() }, async ({ pool, cut }) => {
    const play = await alone(witchgates, characters, {});
    const setup = setupOf({ otherDice: pool, cut });
    const { plan, rulings } = previewCheck(play, characters.get(play, PC), setup, { type: 'act' });
    return poolOdds(plan, rulings);
  }),
};
