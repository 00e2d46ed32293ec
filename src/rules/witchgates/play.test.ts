import { beforeEach, describe, expect, test } from 'vitest';
import { journalEntries } from '@/testing/random-play';
import { sampleAt } from '@/testing/sample';
import { witchgates } from '.';
import { train } from './character/advancement';
import { characters } from './character/character';
import { takeHarm } from './character/harm';
import { flashBack, totalNotches } from './character/miss-fortune';
import { completeOrder, defaultOnOrder, giveOrder } from './character/orders';
import { concentrate } from './character/tasks';
import { rollCheck } from './check/check';
import { aspectFromSpare, choose, moveNotch, takeTrouble } from './check/choices';
import { goalOf } from './check/goal';
import { setupOf } from './check/setup';
import { aspectsAt, speakLostWord } from './gm/aspects';
import { eventTracks, markEventTrack } from './gm/event-tracks';
import { opponents } from './gm/table';
import { sampleParty } from './sample';

let at;
beforeEach(async () => {
  at = await sampleAt(witchgates, sampleParty);
});

const pc = (name = 'Tamsin') => at.get(characters, name);
const merit = (holder, name) => holder.merits.find((each) => each.name.startsWith(name));
const names = (items) => items.map(({ name }) => name);
const check = (face, goal = { type: 'act' }, setup = {}) =>
  at.play.roll(rollCheck(pc().id, setupOf({ otherDice: 1, ...setup }), goalOf(goal)), {
    pool: [face, face, face],
  });
const craft = (face, benefits, rest = {}) =>
  check(face, {
    type: 'craft',
    esoterics: ['moth dust', 'bottled fog'],
    design: { name: 'Charm', benefits },
    ...rest,
  });
const drawing = (...benefits) => ({
  benefits: benefits.map((benefit) => ({ merit: 'thimble', benefit })),
});

describe('temporary merits', () => {
  test('each benefit drawn marks a box, the last removes it, and undo brings it back', async () => {
    const roll = await check(4, undefined, { ...drawing('expert-tool', 'caution'), cut: 2 });
    expect(roll.outcome).toBe('hit');
    expect(merit(pc(), 'Lucky')).toBeUndefined();
    await at.undoLast();
    expect(merit(pc(), 'Lucky').marks).toEqual({ value: 0, limit: 2 });
  });

  test('one can be made for an ally, and a glance waits for its flaw', async () => {
    const roll = await craft(5, ['impact'], { recipient: pc('Corvin').id });
    await expect(check(6)).rejects.toThrow('is not finished');
    await at.play.play(choose(roll, { type: 'drawback', text: 'It hums' }));
    expect(merit(pc('Corvin'), 'Charm')).toMatchObject({
      drawback: 'It hums',
      marks: { limit: 3 },
    });
  });

  test('a miss salvages the esoteric picked, and marks a notch where the player says', async () => {
    const roll = await craft(1, []);
    await at.play.play([
      choose(roll, { type: 'salvage', id: 'bottled fog' }),
      moveNotch(roll, 'physique'),
    ]);
    expect(names(pc().esoterics)).toEqual(['Coffin nail', 'Bottled fog']);
    expect([pc().physiqueNotches.value, totalNotches(pc())]).toEqual([1, 3]);
  });

  test('Professional skips the check, and Impact and Damaging each add a mark', async () => {
    await craft(6, ['impact', 'damaging']);
    const { id } = merit(pc(), 'Charm');
    const foe = at.get(opponents, 'The Tollkeeper');
    const benefits = ['impact', 'damaging'].map((benefit) => ({ merit: id, benefit }));
    await check(6, { type: 'attack', targets: [foe] }, { benefits });
    expect(merit(at.get(opponents, 'The Tollkeeper'), 'Coat').marks.value).toBe(3);

    await at.undoLast();
    await at.undoLast();
    await craft(6, ['professional']);
    const roll = await check(1, undefined, {
      benefits: [{ merit: merit(pc(), 'Charm').id, benefit: 'professional' }],
    });
    expect(roll).toMatchObject({ dice: [], outcome: 'hit' });
  });
});

test.each([
  ['plain', {}, 1],
  ['vulnerable', { type: 'sonic' }, 2],
  ['resisted', { type: 'cold', trouble: 'high', shield: 'hide' }, 1],
  ['diverted', { diverted: true }, 3],
  ['overflowing', { trouble: 'major', diverted: true, type: 'sonic' }, 5],
])('%s harm goes on one merit', async (_name, given, marks) => {
  const blow = {
    trouble: 'medium',
    type: 'blast',
    merit: 'billhook',
    diverted: false,
    burns: false,
    shield: null,
  };
  await at.play.play(takeHarm(pc('Corvin').id, { ...blow, ...given }));
  expect(pc('Corvin').merits.map((each) => each.marks.value)).toEqual([marks, 0, 0, 0]);
});

test('an ally’s miss-fortune adds a die', async () => {
  const roll = await check(6, undefined, {
    notches: [{ pc: pc('Corvin').id, attribute: 'physique' }],
  });
  expect([roll.dice.length, totalNotches(pc('Corvin'))]).toEqual([2, 1]);
});

test('a scene aspect comes from an action, a spare or a lost word', async () => {
  const roll = await check(6, { type: 'aspect', name: 'Smoke' }, { otherDice: 2 });
  await at.play.play([aspectFromSpare(roll, 'Ash'), speakLostWord(pc().id, 'gloaming', 'Dusk')]);
  expect(names(aspectsAt(at.play, pc().id))).toEqual([
    'Guttering lanterns',
    'Smoke',
    'Ash',
    'Dusk',
  ]);
  await expect(at.play.play(aspectFromSpare(roll, 'More'))).rejects.toThrow('no spare');
});

const order = (from, to) =>
  giveOrder(pc(from).id, {
    role: 'leader',
    faction: 'The Lantern Road',
    other: pc(to).id,
    task: 'Scout',
    reward: 'Moth dust',
    due: '',
  });

test('an order pays its reward, or costs the defaulter a rank', async () => {
  await at.play.play([order('Tamsin', 'Corvin'), order('Tamsin', 'Ysolde')]);
  const [first, second] = pc().orders;
  await at.play.play([
    completeOrder(pc().id, first.id),
    defaultOnOrder(pc().id, second.id, 'leader'),
  ]);
  expect(names(pc('Corvin').esoterics)).toContain('Moth dust');
  expect([pc().factions[0].rank.value, pc('Ysolde').orders]).toEqual([1, []]);
});

test('a check’s harm is taken once', async () => {
  const roll = await at.play.roll(rollCheck(pc().id, setupOf({ otherDice: 1 }), { type: 'act' }), {
    pool: 1,
  });
  const blow = {
    trouble: 'low',
    type: 'cold',
    merit: 'oilskin coat',
    diverted: false,
    burns: false,
    shield: null,
  };
  await at.play.play(takeTrouble(roll, blow));
  await at.expectRefused(takeTrouble(roll, blow), 'has been taken');
});

test('a companion adds no die to itself', () => {
  const setup = setupOf({
    basis: { type: 'companion', id: 'pip the stoat' },
    merit: 'pip the stoat',
  });
  return at.expectRefused(rollCheck(pc().id, setup, { type: 'act' }), 'its own roll');
});

test('a secret track is in no shared log', async () => {
  const secret = at.get(eventTracks, 'The ferryman');
  await at.play.play(markEventTrack(secret.id, 1));
  const shared = (await journalEntries()).filter(({ log }) => log === pc().log);
  expect(JSON.stringify(shared)).not.toContain('ferryman');
});

test.each([
  [
    'crafting with one esoteric',
    () => rollCheck(pc().id, setupOf({}), goalOf({ type: 'craft', esoterics: ['moth dust'] })),
    'needs 2 esoterics',
  ],
  [
    'benefits that leave no box',
    () =>
      rollCheck(
        pc().id,
        setupOf({}),
        goalOf({ type: 'craft', design: { benefits: ['insight', 'sensory'] } }),
      ),
    'At least 1 box',
  ],
  ['a notch that is not there', () => flashBack(pc().id, '', { notch: 'physique' }), 'has 0'],
  [
    'a second concentration task',
    () => [concentrate(pc().id, 'A ward'), concentrate(pc().id, 'A song')],
    'One task at a time',
  ],
  ['an order to an equal', () => order('Corvin', 'Ysolde'), 'only to a lower rank'],
  ['a second order', () => [order('Tamsin', 'Corvin'), order('Tamsin', 'Corvin')], 'One at a time'],
  ['training past 3', () => train(pc().id, { skill: 'craft' }), 'already 3'],
])('%s is refused, and consumes nothing', (_name, move, reason) =>
  at.expectRefused(move(), reason),
);
