import * as v from 'valibot';
import { integer, maybe } from '@/rules/core/sheet/schema';
import { obscured } from '@/rules/obscured';
import { checks, readCheck, rollCheck, rollDamage } from '@/rules/obscured/check';
import { hunters } from '@/rules/obscured/creature';
import { checkOdds, planCheck, setupOf } from '@/rules/obscured/plan';
import { seededDice } from '@/testing/seeded';
import { adapter, alone, PC } from './case';

const given = { modifier: v.number(), threshold: v.number(), edge: integer(), setback: integer() };

async function setUp(
  each: v.InferOutput<v.ObjectSchema<typeof given, undefined>>,
  damageDice: number | null = null,
) {
  const play = await alone(obscured, hunters, {
    attacks: [{ id: 'attack', name: 'Axe', diceCount: damageDice }],
  });
  const setup = setupOf({
    kind: damageDice === null ? 'proactive' : 'attack',
    attack: 'attack',
    bonus: each.modifier,
    threshold: each.threshold,
    edges: each.edge,
    setbacks: each.setback,
  });
  return { play, setup };
}

export const obscuredAdapters = {
  'obscured/check': adapter(
    { ...given, pairs: v.array(v.array(v.number())), damageDice: maybe(v.number()) },
    async (each) => {
      const { play, setup } = await setUp(each, each.damageDice);
      const roll = await play.roll(rollCheck(PC, setup), { pair: each.pairs.flat() });
      const { total, outcome, critical } = readCheck(checks.parse(roll));
      const hasHit = outcome === 'success' && each.damageDice !== null;
      const damage = hasHit ? await play.play(rollDamage(roll), seededDice(1)) : undefined;
      return {
        total,
        success: outcome === 'success',
        critical,
        damageDice: damage?.rolls[0]?.dice.length ?? 0,
      };
    },
  ),

  'obscured/odds': adapter(given, async (each) => {
    const { play, setup } = await setUp(each);
    const { plan, rulings } = planCheck(play, hunters.get(play, PC), setup);
    const { success, criticalSuccess, criticalFailure } = checkOdds(plan, rulings);
    return { success, 'critical-success': criticalSuccess, 'critical-failure': criticalFailure };
  }),
};
