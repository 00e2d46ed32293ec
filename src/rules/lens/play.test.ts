import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { sampleAt } from '@/testing/sample';
import { everyThrow } from '@/testing/seeded';
import { lens } from '.';
import { rollDamage } from './attacks';
import { chooseSacrifice, placeTweak, rollChallenge, topDie } from './challenge';
import { characters } from './character';
import { foeSheets } from './foe';
import { PLAIN_BLOW, takeDamage } from './harm';
import { setupOf } from './plan';
import { newSession, rest } from './rest';
import { sampleParty } from './sample';
import { nextRound, startSkirmish } from './skirmish';
import { challengeOdds, placements, resultOf, RESULTS, successesOf } from './successes';
import { modifierOf } from './terms';

let at;
beforeEach(async () => {
  at = await sampleAt(lens, sampleParty);
});

const pc = (name = 'Isaveth') => at.get(characters, name);
const athlete = (more = {}) =>
  rollChallenge(pc().id, setupOf({ ability: 'athlete', target: 6, ...more }));
const throwing = (talent, ...training) => ({ talent, training });

test('odds equal brute force', () => {
  const tweak = fc
    .integer({ min: -2, max: 5 })
    .map((value) => ({ label: '', value, isForced: value < 0, isFixed: false, die: null }));
  const sizes = fc.array(fc.constantFrom(2, 4, 6, 8), { minLength: 1, maxLength: 3 });
  const property = fc.property(
    sizes,
    fc.array(tweak, { maxLength: 3 }),
    fc.integer({ min: 1, max: 12 }),
    (dice, tweaks, target) => {
      const throws = everyThrow(dice);
      const results = throws.map((faces) =>
        resultOf(
          Math.max(
            ...placements(tweaks, dice.length).map((each) => successesOf(faces, each, target)),
          ),
        ),
      );
      const odds = challengeOdds(dice, tweaks, target);
      for (const result of RESULTS)
        expect(odds[result]).toBeCloseTo(
          results.filter((each) => each === result).length / throws.length,
          9,
        );
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test.each([
  [0, -2],
  [1, -1],
  [3, 0],
  [4, 1],
  [10, 2],
  [11, 3],
  [21, 4],
  [22, 5],
  [40, 5],
])('a Quality of %i gives %i', (score, modifier) => {
  expect(modifierOf(score)).toBe(modifier);
});

test('moving the modifier to a worse die turns a Success into a Sacrifice, which waits for a choice', async () => {
  const roll = await at.play.roll(athlete(), throwing(7, 1, 5));
  expect(roll.outcome).toBe('success');
  expect(await at.play.roll(placeTweak(roll, 0, 1))).toMatchObject({
    outcome: 'sacrifice',
    awaits: 'choice',
  });
  expect((await at.play.roll(chooseSacrifice(roll, 'cost'))).verdict).toContain('at a cost');
});

test('a boost lifts every die, and LUCK tops one, moving the modifier off it', async () => {
  const roll = await at.play.roll(athlete({ boost: 2 }), throwing(4, 4, 9));
  expect([roll.dice.map(({ sides }) => sides), pc().body.value]).toEqual([[12, 10, 10], 12]);
  expect((await at.play.roll(topDie(roll, 0, { pool: 'luck', payer: pc().id }))).outcome).toBe(
    'triumph',
  );
  expect(pc().luck.value).toBe(7);
  await at.play.play(newSession(pc().log));
  expect(pc().luck.value).toBe(8);
});

test('one blow stops at zero, and the next becomes VOID', async () => {
  const hit = (amount) => at.play.play(takeDamage(pc().id, { ...PLAIN_BLOW, amount }));
  await hit(30);
  expect([pc().body.value, pc().void.value]).toEqual([0, 0]);
  await hit(4);
  expect(pc().void.value).toBe(3);
  await at.play.play(rest(pc().id, 'night'), { body: [1, 2, 3] });
  expect(pc().body.value).toBe(7);
});

test.each([
  ['Toll runner', 0],
  ['Salt', 8],
  ['The Tollwright', 16],
])('4 damage leaves %s at %i', async (name, body) => {
  const attack = await at.play.roll(
    athlete({ purpose: 'attack', gear: 'sabre', targets: [{ id: at.idOf(name), name }] }),
    throwing(9, 6, 1),
  );
  await at.play.play(rollDamage(attack), { damage: [1, 3] });
  expect(at.get(foeSheets, name).body.value).toBe(body);
  await at.expectRefused(rollDamage(attack), 'already dealt');
});

test('a Confused character has a Momentum less each round, and a surprised side none in the first', async () => {
  await at.play.play(startSkirmish(pc().log, 'foes'));
  await at.play.play(athlete({ purpose: 'initiative' }), throwing(1, 1, 1));
  expect([pc().momentum.value, at.get(foeSheets, 'Salt').momentum.value]).toEqual([2, 0]);
  await at.play.play(nextRound(pc().log));
  expect([pc().momentum.value, at.get(foeSheets, 'Salt').momentum.value]).toEqual([2, 3]);
});

test.each([
  ['a third boost', () => athlete({ boost: 3 }), '2 boosts at most'],
  ['a fifth boost on a Save', () => athlete({ purpose: 'save', boost: 5 }), '4 boosts at most'],
  ['an untrained boost', () => athlete({ ability: null, boost: 1 }), 'untrained'],
  ['FAVOR that is not there', () => athlete({ boost: 1, payWith: 'favor' }), 'has 0'],
  ['a 7 on a d6', () => athlete(), 'A d6 has no 7'],
])('%s is refused', (_name, move, reason) => at.expectRefused(move(), reason, throwing(1, 7, 1)));
