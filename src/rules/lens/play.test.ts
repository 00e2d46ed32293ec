import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { targetOf } from '@/rules/core/attempt/attempt';
import { questionFor } from '@/rules/core/attempt/resolver';
import { formulaOf } from '@/rules/core/dice/notation';
import { sampleAt } from '@/testing/sample';
import { everyThrow } from '@/testing/seeded';
import { lens } from '.';
import { raisePool } from './advancement';
import { foeAttacks, rollDamage, takeHit } from './attacks';
import { sendDamage } from './attempts';
import { aimAttack, chooseSacrifice, placeTweak, rollChallenge, topDie } from './challenge';
import { characters } from './character';
import { saving, withSpecies } from './creation';
import { definition } from './definition';
import { foes, foeSheets, nextPhase } from './foe';
import { PLAIN_BLOW, takeDamage } from './harm';
import { setupOf } from './plan';
import { newSession, rest } from './rest';
import { sampleParty } from './sample';
import { endSkirmish, nextRound, startSkirmish } from './skirmish';
import { challengeOdds, placements, resultOf, RESULTS, successesOf } from './successes';
import { defending } from './suggestions';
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

const edit = (change, who = pc()) => at.play.play(saving.edit(who.id, who, { ...who, ...change }));
const renamed = (items) => items.map((item) => ({ ...item, name: `New ${item.name}` }));
const forecast = (who, setup) =>
  definition.plan(at.play, who.id, definition.tidy(at.play, who.id, setup));
const suggested = (who, purpose) => definition.suggest(at.play, who.id, purpose, {});
const bruiser = () => at.get(foeSheets, 'Salt');

test('renaming Abilities and Categories changes no dice', async () => {
  const brannoch = () => pc('Brannoch');
  await edit(
    { abilities: renamed(brannoch().abilities), categories: renamed(brannoch().categories) },
    brannoch(),
  );
  const attack = suggested(brannoch(), 'attack');
  expect(forecast(brannoch(), attack).dice).toBe('1d10+2d8');
  expect(forecast(brannoch(), { ...attack, ability: null }).dice).toBe('1d10');
  expect(brannoch().gear[0]).toMatchObject({ ability: 'New Hammers', abilityId: 'hammers' });
});

test('initiative starts from a free Ability, and every cost is shown', async () => {
  const odrun = pc('Odrun');
  expect(forecast(odrun, suggested(odrun, 'initiative')).cost).toBe('');
  await at.play.play(startSkirmish(odrun.log, 'nobody'));
  const costly = setupOf({
    purpose: 'defence',
    ability: 'psychometry',
    quality: 'intuition',
    boost: 2,
  });
  expect(forecast(odrun, costly).cost).toBe('3 SPIRIT · 1 Momentum');
});

test.each([
  ['Isaveth', 'dodge', 'athlete'],
  ['Isaveth', 'parry', 'blades'],
  ['Brannoch', 'block', 'shields'],
  ['Odrun', 'dodge', 'mind school'],
])('%s would %s at TN 6 with %s, which can succeed', (name, defence, ability) => {
  const setup = defending(at.play, pc(name), defence, 6);
  expect(setup.ability).toBe(ability);
  expect(forecast(pc(name), setup).odds.chance).toBeGreaterThan(0);
});

test('a Block costs 1 Momentum wherever it is used, and with none the hit can be taken', async () => {
  const brannoch = () => pc('Brannoch');
  const { id, log } = brannoch();
  const blocking = takeDamage(id, { ...PLAIN_BLOW, amount: 6, blocks: true });
  await at.play.play([startSkirmish(log, 'nobody'), blocking]);
  expect([brannoch().momentum.value, brannoch().body.value]).toEqual([2, 17]);

  const {
    attempts: [blow],
  } = await at.play.play(sendDamage(log, [targetOf(brannoch())], 9, 'body'));
  await at.play.play(lens.answers.choose(blow, id, { blocks: true }, true));
  await at.play.play(lens.answers.choose(blow, id, { blocks: true, endures: true }, false));
  expect([brannoch().momentum.value, brannoch().body.value]).toEqual([1, 15]);

  await at.play.play(blocking);
  await at.expectRefused(blocking, 'Block needs 1 Momentum');
  await at.play.play(takeHit(id, formulaOf(1, 6), null), { damage: 6 });
  expect(brannoch().body.value).toBe(10);
});

test('a foe that is Out cannot attack', async () => {
  await at.play.play(takeDamage(bruiser().id, { ...PLAIN_BLOW, amount: 12 }));
  await at.expectRefused(foeAttacks(bruiser().id, 'gaff', [targetOf(pc())]), 'out of the fight');
});

test('a wounded foe that becomes a minion still stands, and the edit says so first', async () => {
  await at.play.play(takeDamage(bruiser().id, { ...PLAIN_BLOW, amount: 8 }));
  const change = [bruiser().id, bruiser(), { ...bruiser(), tier: 'minion' }];
  expect(foes.preview(at.play, ...change)).toEqual(['BODY will have 1 of 1 left (now 4 of 12).']);
  await at.play.play(foes.edit(...change));
  expect(bruiser().body).toEqual({ value: 1, limit: 1 });
});

test('a Species is known without accents, and takes back what it gave', () => {
  const first = withSpecies(saving.blank, 'DOLGOTHROS');
  expect([first.species, first.abilities.length]).toEqual(['Dölgöthros', 4]);
  expect(withSpecies(first, '')).toEqual(saving.blank);

  const trained = {
    ...first,
    abilities: first.abilities.with(0, { ...first.abilities[0], level: 2 }),
  };
  const second = withSpecies(trained, 'kalindival');
  expect(second.categories.map(({ die }) => die)).toEqual([10, 8, 8, 8, 8]);
  expect(second.abilities).toMatchObject([{ name: 'Shapeshifting', level: 2, talent: null }]);
});

test('a modifier makes an 8', async () => {
  const roll = await at.play.roll(athlete({ target: 8 }), throwing(9, 6, 1));
  expect(roll.notes).toContain('Agility +2 makes an 8');
});

test('initiative cannot be tweaked into a bracket once its skirmish is over', async () => {
  const roll = await at.play.roll(athlete({ purpose: 'initiative' }), throwing(1, 1, 1));
  await at.play.play(endSkirmish(pc().log));
  await at.expectRefused(topDie(roll, 0, { pool: 'luck', payer: pc().id }), 'That fight has ended');
});

test('a guard that is offered after Going Zero shows what it would really leave', async () => {
  const { id } = pc('Odrun');
  const {
    attempts: [blow],
    answers: [answer],
  } = await at.play.play(takeHit(id, formulaOf(1, 12), null), { damage: 9 });
  const offers = lens.answers.resolver.offers(
    at.play,
    questionFor(blow, id, answer),
    answer.verdict,
  );
  expect(offers.map(({ detail }) => detail)).toEqual(['−8 BODY', '−8 BODY']);
});

test('an attack that names its foe late is judged by that Defense, and its damage lands', async () => {
  const bruiser = () => at.get(foeSheets, 'Salt bruiser');
  const setup = setupOf({ purpose: 'attack', ability: 'blades', gear: 'sabre', target: 8 });
  const thrown = await at.play.roll(rollChallenge(pc().id, setup), throwing(4, 4, 1));
  expect(thrown.outcome).toBe('botch');
  const aimed = await at.play.roll(aimAttack(thrown, targetOf(bruiser())));
  expect(aimed.outcome).toBe('success');
  expect(aimed.notes).toEqual(['2 successes', 'Agility +2 goes where it does best']);
  await at.play.roll(rollDamage(aimed), { damage: [3, 4] });
  expect(bruiser().body.value).toBe(5);
});

test('a nemesis comes back with full pools for each phase but its last', async () => {
  const foe = () => at.get(foeSheets, 'The Tollwright');
  await at.expectRefused(nextPhase(at.get(foeSheets, 'Salt bruiser').id), 'no phase after');
  await at.play.play(foes.edit(foe().id, foe(), { ...foe(), tier: 'nemesis' }));
  await at.play.play(takeDamage(foe().id, { ...PLAIN_BLOW, amount: 40 }));
  await at.play.play(nextPhase(foe().id));
  expect([foe().body.value, foe().phases.value]).toEqual([18, 1]);
  await at.expectRefused(nextPhase(foe().id), 'no phase after');
});

test('experience raises a Quality with its Aspect, or LUCK, and heals nothing else', async () => {
  await at.play.play(adjustTrack(characters, pc().id, 'experience', 5));
  await at.play.play(adjustTrack(characters, pc().id, 'body', -4));
  await at.play.play(raisePool(pc().id, 'strength', 3));
  expect([pc().body, pc().qualities.strength]).toEqual([{ value: 11, limit: 15 }, 4]);
  await at.expectRefused(raisePool(pc().id, 'luck', 3), 'has 2');
  await at.play.play(raisePool(pc().id, 'luck', 2));
  expect([pc().luck.limit, pc().experience.value]).toEqual([9, 0]);
});
