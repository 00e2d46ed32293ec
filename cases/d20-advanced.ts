import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { integer, many } from '@/rules/core/sheet/schema';
import { d20Advanced } from '@/rules/d20-advanced';
import { turns } from '@/rules/d20-advanced/combat';
import { characters } from '@/rules/d20-advanced/combatant';
import { contests } from '@/rules/d20-advanced/contest';
import { becomeStaggered } from '@/rules/d20-advanced/harm';
import { activateFeat, adjustDice, recordFiat } from '@/rules/d20-advanced/pool';
import { interruptsFor, spendCombatDice } from '@/rules/d20-advanced/rerolls';
import { rollContest, rollEffect, setNumber } from '@/rules/d20-advanced/rolls';
import { setupOf } from '@/rules/d20-advanced/setup';
import type { Playtest } from '@/testing/playtest';
import { seededDice } from '@/testing/seeded';
import { adapter, alone, PC } from './case';

const anyDice = seededDice(1);
const attack = setupOf({ kind: 'attack', attack: 'attack' });
const poolOf = (play: Playtest) => characters.get(play, PC).combatDice.value;

const fighter = (effect = 0) =>
  alone(d20Advanced, characters, {
    attacks: [{ id: 'attack', name: 'Sword', effect }],
    feats: [{ id: 'feat', name: 'Feat', move: 'gain' }],
  });

/** An effect roll that showed `original`, by a character in combat who holds `pool` dice. */
async function effectRoll(pool: number, modifier: number, original: number) {
  const play = await fighter(modifier);
  await play.play(turns.start(PC), anyDice);
  if (pool !== poolOf(play)) await play.play(adjustDice(PC, pool - poolOf(play)));
  const hit = await play.roll(rollContest(PC, attack), { active: 10 });
  return { play, roll: await play.roll(rollEffect(hit), { active: original }) };
}

const EVENTS = ['start', 'end', 'fiat', 'gain', 'spend', 'stagger'] as const;

export const d20AdvancedAdapters = {
  'd20-advanced/reroll': adapter(
    { pool: integer(), modifier: v.number(), original: v.number(), faces: many(v.number()) },
    async ({ pool, modifier, original, faces }) => {
      const { play, roll } = await effectRoll(pool, modifier, original);
      const { total } = await play.roll(spendCombatDice(roll, 'active'), { active: faces });
      return { total, pool: poolOf(play) };
    },
  ),

  'd20-advanced/pool': adapter({ events: v.array(v.picklist(EVENTS)) }, async ({ events }) => {
    const play = await fighter();
    const rolled = () => play.roll(rollContest(PC, attack), { active: 10 });
    const moves = {
      start: () => turns.start(PC),
      end: () => turns.end(PC),
      fiat: () => recordFiat(PC),
      gain: () => activateFeat(PC, 'feat'),
      spend: async () => spendCombatDice(await rolled(), 'active'),
      stagger: () => becomeStaggered(PC),
    };
    for (const event of events) await play.play(await moves[event](), anyDice);
    return { pool: poolOf(play) };
  }),

  'd20-advanced/odds': adapter(
    { pool: integer(), modifier: v.number(), dc: v.number() },
    async ({ pool, modifier, dc }) => {
      const { play, roll } = await effectRoll(pool, modifier, 1);
      const [offer] = interruptsFor(play, contests.parse(await play.roll(setNumber(roll, dc))));
      return offer ? { success: offer.chance } : refuse('There are no Combat Dice to spend.');
    },
  ),
};
