import { beforeEach, expect, test } from 'vitest';
import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { known } from '@/testing/campaign';
import { sampleTable } from '@/testing/daggerheart';
import { markTrack } from '../character/tracks';
import { foes, isDefeated } from '../foes/adversary';
import { rollForAdversary } from '../foes/adversary-attack';
import { adversaryOdds, planAdversaryRoll } from '../foes/adversary-plan';
import { environmentSaving } from '../foes/environment';
import { invokeFoeAbility } from '../foes/foe-abilities';
import { damageAdversary } from '../harm/foe-harm';
import { addCountdown } from './countdowns';
import { spotlightAdversary } from './gm-moves';
import { budgetOf, plans, pointsSpent, scenes } from './preparation';

let play, foe, table, roll;
beforeEach(async () => {
  ({ play, foe, table, roll } = await sampleTable());
  await play.play(scenes.start(scenes.at(play, table().id)[0].id));
});

const imps = () => foes.at(play, table().id).filter(({ minion }) => minion);
const ATTACK = {
  reaction: false,
  targets: [],
  needs: null,
  advantage: 0,
  disadvantage: 0,
  experiences: [],
  feature: null,
};

test.each([
  [['Weir Serpent', 'Weir Serpent'], {}, 14 - 2, 10],
  [['Candle Imp', 'Reed Lurker'], { challenge: 'harder' }, 14 + 2 + 1, 3],
  [
    ['Kiln Mother', 'Tithe Collector'],
    { tier: 2, isBoosted: true, challenge: 'easier' },
    14 + 1 - 2 - 1,
    4,
  ],
])('budgets %j', (names, options, budget, spent) => {
  const plan = plans.values({
    ...options,
    lines: names.map((name) => ({ count: 1, foe: known('adversary', name) })),
  });
  expect([budgetOf(plan).value, pointsSpent(plan)]).toEqual([budget, spent]);
});

test('a plan brings a Minion for each player in each group, and its environment', () => {
  expect([
    imps().length,
    environmentSaving.at(play, table().id).length,
    foes.at(play, table().id).length,
  ]).toEqual([8, 1, 11]);
});

test.each([
  [1, false, 1],
  [7, false, 3],
  [7, true, 1],
  [99, false, 8],
])('%i damage to a Minion (3)', async (amount, isLone, fallen) => {
  await play.play(damageAdversary(imps()[0].id, { amount, type: 'physical', isLone }));
  expect(imps().filter(isDefeated)).toHaveLength(fallen);
});

test('a thinned Horde deals less with its standard attack only', async () => {
  const dealt = (feature) =>
    formatFormula(planAdversaryRoll(play, foe('Granary'), { ...ATTACK, feature }).strike.formula);
  await play.play(markTrack(foe('Granary').id, 'hp', 2));
  expect(dealt(null)).toBe('1d8+2');
  await play.play(markTrack(foe('Granary').id, 'hp', 1));
  expect([dealt(null), dealt('wing dust')]).toEqual(['1d4+1', '1d6+1']);
});

test('Relentless (2) takes two spotlights in a GM turn, and the first of a turn is free', async () => {
  await play.play(foes.add(table().id, known('adversary', 'Weir Serpent')));
  const spotlight = spotlightAdversary(foe('Weir').id);
  await roll('Oswin', 2, 9);
  await play.play([spotlight, spotlight]);
  expect(table().fear.value).toBe(4);
  await expect(play.play(spotlight)).rejects.toThrow('its limit');
  await roll('Oswin', 2, 9);
  await play.play(spotlight);
  expect(table().fear.value).toBe(5);
});

test('a feature spends its Fear or its Stress', async () => {
  await play.play(
    [
      invokeFoeAbility(foe('Drowned').id, 'toll'),
      rollForAdversary(foe('Granary').id, { ...ATTACK, feature: 'wing dust' }),
    ],
    { d20: 9 },
  );
  expect([table().fear.value, foe('Granary').stress.value]).toEqual([3, 1]);
});

test('an attack modifier may be dice', async () => {
  await play.play(
    foes.add(table().id, { ...foes.blank, name: 'Wild', attackModifier: formulaOf(2, 4) }),
  );
  const setup = { ...ATTACK, needs: 27 };
  expect(adversaryOdds(planAdversaryRoll(play, foe('Wild'), setup)).success).toBeCloseTo(
    1 / 20 + 1 / 320,
  );
  expect(
    (await play.roll(rollForAdversary(foe('Wild').id, setup), { d20: 10, modifier: [3, 4] })).total,
  ).toBe(17);
});

test.each([
  ['once', 0],
  ['same', 2],
  ['rising', 3],
  ['falling', 1],
])('a countdown that goes %s', async (loop, left) => {
  await play.play(addCountdown(table().id, 'Waves', 'standard', '2', loop));
  await roll('Oswin', 9, 2);
  await roll('Oswin', 9, 2);
  expect(table().countdowns[1].left.value).toBe(left);
});
