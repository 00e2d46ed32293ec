import { beforeEach, expect, test } from 'vitest';
import { targetOf } from '@/rules/core/attempt/attempt';
import { sum, sumOf } from '@/rules/core/numbers';
import { stepsOpen } from '@/rules/core/roll/next-step';
import { setCondition } from '@/rules/core/sheet/conditions';
import { sampleAt } from '@/testing/sample';
import { everyThrow, seededDice } from '@/testing/seeded';
import { d20Advanced } from '.';
import { sendRoll } from './attempts';
import { saving } from './building';
import { turns } from './combat';
import { combatantOf, combatantsAt } from './combatant';
import { contests } from './contest';
import { definition } from './definition';
import { attackTerms, resistanceOf } from './numbers';
import { launchPlan, planBonuses } from './planning';
import { activateFeat, adjustDice, poolOdds, recordFiat } from './pool';
import { interruptsFor, invokeFiat, spendCombatDice } from './rerolls';
import { rollContest, rollEffect } from './rolls';
import { sampleParty } from './sample';
import { setupOf } from './setup';

let at;
beforeEach(async () => {
  at = await sampleAt(d20Advanced, sampleParty);
});

const who = (name = 'Kestrel') => combatantOf(at.play, at.idOf(name));
const start = () => at.play.play(turns.start(who().log), seededDice(1));
const resist = (number) => at.play.roll(rollContest(who().id, setupOf({ kind: 'resist', number })));
const attack = (name, target, face) =>
  at.play.roll(
    rollContest(
      who(name).id,
      setupOf({ kind: 'attack', attack: who(name).attacks[0].id, targets: [who(target)] }),
    ),
    { active: face },
  );
const conditions = (name = 'Kestrel') => who(name).conditions.map((each) => each.name);

test('the pool’s odds equal brute force, and 20 dice are whole', () => {
  const highest = everyThrow([20, 20, 20]).map((faces) => Math.max(...faces));
  for (const [face, chance] of poolOdds(3))
    expect(chance).toBeCloseTo(highest.filter((each) => each === face).length / 8000, 9);
  expect(sum([...poolOdds(20).values()])).toBeCloseTo(1, 9);
});

test('spending after being Staggered rolls the whole earlier pool, and replaces the harm', async () => {
  await start();
  await at.play.play(adjustDice(who().id, 2));
  const roll = await resist(26);
  expect([who().combatDice.value, conditions()]).toEqual([1, ['Flat-Footed', 'Staggered']]);
  expect(interruptsFor(at.play, contests.parse(roll))[0].pool).toBe(3);

  expect(
    (await at.play.roll(spendCombatDice(roll, 'passive'), { passive: [4, 17, 9] })).total,
  ).toBe(22);
  expect([who().combatDice.value, who().stunned.value, conditions()]).toEqual([
    2,
    0,
    ['Flat-Footed'],
  ]);
  expect(resistanceOf(who(), 'toughness').value).toBe(14);
  await at.expectRefused(spendCombatDice(roll, 'passive'), 'already used');
});

test('Staggered again with an empty pool is Helpless', async () => {
  await start();
  await resist(30);
  await resist(30);
  expect([conditions(), resistanceOf(who(), 'defense').value]).toEqual([
    ['Flat-Footed', 'Staggered', 'Helpless'],
    10,
  ]);
});

test('Fiat on a Resistance undoes its harm, and pays the attacker a die', async () => {
  await start();
  const effect = await at.play.play(rollEffect(await attack('Kestrel', 'Captain', 15)), {
    active: 12,
  });
  expect(who('Captain').injuries.value).toBe(1);
  const fiat = { type: 'fiat', affected: [{ id: who().id }] };
  await at.play.play(
    d20Advanced.answers.choose(effect.attempts[0], who('Captain').id, fiat, false),
    { fiat: 19 },
  );
  expect([who('Captain').injuries.value, who().combatDice.value]).toEqual([0, 2]);
});

test('Fiat on a missed Attack pays its target, and the end of combat empties every pool', async () => {
  await start();
  const miss = await attack('Captain', 'Kestrel', 1);
  expect((await at.play.roll(invokeFiat(miss, [{ id: who().id }]), { active: 20 })).outcome).toBe(
    'success',
  );
  expect(who().combatDice.value).toBe(2);
  await at.play.play(turns.end(who().log));
  expect(combatantsAt(at.play, who().log).map(({ combatDice }) => combatDice.value)).toEqual([
    0, 0, 0, 0, 0,
  ]);
});

test('Flat-Footed Defense keeps Dexterity and Uncanny Dodge', async () => {
  await start();
  expect([
    resistanceOf(who(), 'defense').value,
    resistanceOf(who('Osric'), 'defense').value,
  ]).toEqual([14, 11]);
});

test('a Master Plan’s dice are lost first, and lapse after three rounds', async () => {
  await at.play.play(rollContest(who('Osric').id, setupOf({ kind: 'plan' })), { active: 16 });
  await start();
  await at.play.play([launchPlan(who('Osric').id, [who().id]), adjustDice(who().id, -1)]);
  expect([who().combatDice.value, who().lapsingDice.value, planBonuses(who())]).toEqual([2, 1, 3]);
  for (let turn = 0; turn < 16; turn++) await at.play.play(turns.nextTurn(who().log));
  expect([who().combatDice.value, who().plan]).toEqual([1, null]);
});

test('a maneuver gives a die or strips one', async () => {
  await start();
  await at.play.play([
    activateFeat(who('Osric').id, 'on my mark', { id: who().id }),
    activateFeat(who('Magda').id, 'stare down', { id: who('Captain').id }),
  ]);
  expect(['Osric', 'Kestrel', 'Captain'].map((name) => who(name).combatDice.value)).toEqual([
    0, 2, 0,
  ]);
});

test.each([
  ['a die out of combat', () => recordFiat(who().id), 'only within a combat'],
  ['an empty pool', () => rollContest(who().id, setupOf({ pool: 'combatDice' })), 'no Combat Dice'],
  ['a 21 on a d20', () => rollContest(who().id, setupOf({})), 'A d20 has no 21'],
])('%s is refused', (_name, move, reason) => at.expectRefused(move(), reason, { active: 21 }));

test('Combat Dice do not reach a roll from a combat that has ended', async () => {
  await start();
  await at.play.play(adjustDice(who().id, 2));
  const roll = await resist(26);
  const thread = await at.play.play(rollEffect(await attack('Captain', 'Magda', 19)), {
    active: 20,
  });
  await at.play.play(turns.end(who().log));
  await start();
  await at.expectRefused(spendCombatDice(roll, 'passive'), 'That fight has ended');
  await at.expectRefused(
    d20Advanced.answers.choose(thread.attempts[0], who('Magda').id, { type: 'combat-dice' }, false),
    'That fight has ended',
  );
  expect(
    stepsOpen(definition.steps, { sheets: at.play.sheets, thread: {} }, roll).map(
      ({ kind }) => kind,
    ),
  ).toEqual(['note']);
  expect([who().combatDice.value, who().injuries.value]).toEqual([1, 1]);
});

test('nor one from before the combat', async () => {
  const roll = await resist(26);
  const thread = await at.play.play(sendRoll(who().log, [targetOf(who('Magda'))], 30, 'toughness'));
  await start();
  expect(interruptsFor(at.play, contests.parse(roll))).toEqual([]);
  await at.expectRefused(spendCombatDice(roll, 'passive'), 'outside this combat');
  await at.expectRefused(
    d20Advanced.answers.choose(thread.attempts[0], who('Magda').id, { type: 'combat-dice' }, false),
    'outside this combat',
  );
});

test('after a Fiat the working has the d20 in place of the Base', async () => {
  await start();
  const roll = await at.play.roll(
    rollContest(who('Captain').id, setupOf({ kind: 'resist', number: 22 })),
  );
  const { terms } = await at.play.roll(invokeFiat(roll, [{ id: who().id }]), { passive: 20 });
  expect([roll.terms[0], terms[0]]).toEqual([
    { label: 'Base', value: 10 },
    { label: 'd20', value: 20 },
  ]);
});

test('a renamed attack skill or feat keeps its effect', async () => {
  const renamed = (items) => items.map((item) => ({ ...item, name: `My ${item.name}` }));
  await at.play.play(
    saving.edit(who().id, who(), {
      ...who(),
      skills: renamed(who().skills),
      feats: renamed(who().feats),
    }),
  );
  await start();
  expect([
    sumOf(attackTerms(who(), who().attacks[0])),
    resistanceOf(who(), 'defense').value,
  ]).toEqual([6, 14]);
});

test('someone Helpless resists, and does nothing else', async () => {
  await start();
  await at.play.play(setCondition(who().id, 'Helpless', true));
  await expect(attack('Kestrel', 'Captain', 15)).rejects.toThrow('is Helpless, and cannot act');
  await at.expectRefused(activateFeat(who().id, 'take the high rope'), 'cannot act');
  expect((await resist(5)).verdict).toBe('Resisted');
});

test('a pool’s die is shown as a cost, and an unused plan goes with its combat', async () => {
  await at.play.play(rollContest(who().id, setupOf({ kind: 'plan' })), { active: 19 });
  await start();
  expect(definition.plan(at.play, who().id, setupOf({ pool: 'combatDice' })).cost).toBe(
    '1 of the Combat Dice',
  );
  await at.play.play(turns.end(who().log));
  expect(who().readiedPlan).toBeNull();
});
