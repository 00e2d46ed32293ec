import { beforeEach, describe, expect, test } from 'vitest';
import { targetOf } from '@/rules/core/attempt/attempt';
import { upsert } from '@/rules/core/collections';
import { setRuling } from '@/rules/core/table/rulings';
import { journalEntries } from '@/testing/random-play';
import { sampleAt } from '@/testing/sample';
import { witchgates } from '.';
import { sendHarm } from './attempts';
import { train, trainingGain } from './character/advancement';
import { characters, skillList } from './character/character';
import { giveMerit } from './character/giving';
import { takeHarm } from './character/harm';
import { markMerit } from './character/merits';
import { flashBack, totalNotches } from './character/miss-fortune';
import {
  askForPayment,
  completeOrder,
  defaultOnOrder,
  giveOrder,
  paymentsAsked,
  paymentsPutOff,
  putOffPayment,
  rewardWarning,
} from './character/orders';
import { bearsDrawback, saving } from './character/save-character';
import { concentrate } from './character/tasks';
import { rollCheck } from './check/check';
import {
  aimAttack,
  applyExpertTool,
  aspectFromSpare,
  choose,
  moveNotch,
  takeTrouble,
} from './check/choices';
import { usualBoxes } from './check/craft';
import { definition } from './check/definition';
import { goalOf } from './check/goal';
import { setupOf } from './check/setup';
import { aspectsAt, speakLostWord } from './gm/aspects';
import { eventTracks, markEventTrack } from './gm/event-tracks';
import { scenes } from './gm/scenes';
import { foes, opponents } from './gm/table';
import { REFILLING } from './rulings';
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
    await craft(6, [], {
      design: { name: 'Charm', benefits: ['impact', 'damaging'], deals: 'shock' },
    });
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

const edit = (change, who = pc()) => saving.edit(who.id, who, { ...who, ...change });
const foe = () => at.get(opponents, 'The Tollkeeper');
const forecast = (goal, setup = {}) =>
  definition.plan(
    at.play,
    pc().id,
    definition.tidy(at.play, pc().id, { goal: goalOf(goal), setup: setupOf(setup) }),
  );
const fill = (holder) => at.play.play(holder.merits.map(({ id }) => markMerit(holder.id, id, 5)));

describe('giving a temporary merit', () => {
  test('it arrives whole, used boxes and all', async () => {
    await at.play.play(markMerit(pc().id, 'thimble', 1));
    const thimble = merit(pc(), 'Lucky');
    await at.play.play(giveMerit(pc().id, 'thimble', pc('Corvin').id));
    expect(merit(pc('Corvin'), 'Lucky')).toEqual({ ...thimble, id: expect.any(String) });
    expect(merit(pc(), 'Lucky')).toBeUndefined();
    await at.expectRefused(giveMerit(pc().id, 'oilskin coat', pc('Corvin').id), 'not temporary');
  });

  test('someone elsewhere is told what it does', async () => {
    await craft(6, [], { design: { name: 'Charm', text: 'Opens locks', benefits: ['utility'] } });
    const { changes } = await at.play.play(
      giveMerit(pc().id, merit(pc(), 'Charm').id, { name: 'Bo' }),
    );
    expect(changes).toContainEqual({
      who: 'Bo',
      text: 'add Charm, 3 boxes · Utility · Opens locks',
      spoken: true,
    });
  });

  test('one that is typed in has the boxes that its benefits leave', () => {
    const typed = { kind: 'temporary', benefits: ['impact', 'mobility'] };
    expect([usualBoxes(typed, {}), usualBoxes(typed, { 'base-track': '5' })]).toEqual([2, 3]);
  });
});

test.each([
  ['shock', 'bludgeoning', 1],
  ['shock', 'shock', 0],
  ['cold', 'bludgeoning', 2],
  ['acidic', 'bludgeoning', 3],
  ['acidic', 'acidic', 3],
])(
  'Damaging (%s) on a %s attack marks %i, where shock is resisted and acid is feared',
  async (deals, harm, marks) => {
    await at.play.play(foes.edit(foe().id, foe(), { ...foe(), resistant: ['shock'] }));
    await craft(6, [], { design: { name: 'Charm', benefits: ['damaging'], deals } });
    await check(
      6,
      { type: 'attack', harm, targets: [foe()] },
      { benefits: [{ merit: merit(pc(), 'Charm').id, benefit: 'damaging' }] },
    );
    expect(merit(foe(), 'Coat').marks.value).toBe(marks);
  },
);

test.each([
  [4, [], 1, 'normal effect'],
  [6, [], 2, 'high effect'],
  [4, ['impact'], 2, 'high effect'],
  [6, ['impact'], 3, 'major effect'],
])('Restore on a %i with %j clears %i, and says %s', async (face, drawn, cleared, label) => {
  await craft(6, ['impact']);
  await at.play.play(markMerit(pc().id, 'oilskin coat', 4));
  const benefits = drawn.map((benefit) => ({ merit: merit(pc(), 'Charm').id, benefit }));
  const roll = await check(
    face,
    { type: 'restore', target: 'oilskin coat', esoteric: 'coffin nail' },
    { benefits },
  );
  expect(merit(pc(), 'Oilskin').marks.value).toBe(4 - cleared);
  expect(roll.notes).toContain(label);
});

test('Restore refills a temporary merit only where the table rules so', async () => {
  await at.play.play(markMerit(pc().id, 'thimble', 1));
  const restoring = () => check(4, { type: 'restore', target: 'thimble', esoteric: 'moth dust' });
  await expect(restoring()).rejects.toThrow('only if the table rules so');
  await at.play.play(setRuling(pc().id, REFILLING, 'refills'));
  await restoring();
  expect(merit(pc(), 'Lucky').marks.value).toBe(0);
});

test('training says what it buys, and when that is no die', () => {
  expect(trainingGain(pc(), { skill: 'forage' })).toEqual({
    gain: 'Forage rolls 3 dice, up from 2',
    warning: null,
  });
  expect(trainingGain(pc(), { skill: 'hedge remedies' }).warning).toContain('buys no die');
});

test('the better of two Crafts is preselected', async () => {
  const crafts = [
    ['potions', 3],
    ['smithing', 1],
  ].map(([focus, level]) => skillList.make({ id: focus, name: 'Craft', focus, level }));
  await at.play.play(edit({ skills: crafts }));
  expect(definition.suggest(at.play, pc().id, 'craft', {}).setup.basis.id).toBe('potions');
});

test('all that a check spends or risks is shown first', () => {
  const setup = {
    ...drawing('caution'),
    merit: 'second sight',
    risked: 'coffin nail',
    notches: [{ pc: pc().id, attribute: 'insight' }],
  };
  expect(forecast({ type: 'act' }, setup).cost).toBe(
    'spends Moth dust, 1 box of Lucky thimble and 1 miss-fortune · risks Coffin nail',
  );
});

test('an order warns of a reward that its leader does not hold', () => {
  expect([rewardWarning(pc(), 'moth dust'), rewardWarning(pc(), 'Gold')]).toEqual([
    null,
    'Tamsin Reeve holds no Gold, and cannot pay until they do.',
  ]);
});

test('a leader’s “not yet” reaches the member, until they ask again', async () => {
  await at.play.play(order('Tamsin', 'Corvin'));
  const asking = () =>
    at.play.play(askForPayment(at.play, pc('Corvin'), pc().id, pc('Corvin').orders[0]));
  const counts = () => [
    paymentsAsked(at.play, pc()).length,
    paymentsPutOff(at.play, pc('Corvin')).length,
  ];
  await asking();
  await at.play.play(putOffPayment(pc(), pc().orders[0], paymentsAsked(at.play, pc())[0]));
  expect(counts()).toEqual([0, 1]);
  await asking();
  expect(counts()).toEqual([1, 0]);
});

test('a legacy and an order follow a merit and a faction that are renamed', async () => {
  await at.play.play(order('Tamsin', 'Corvin'));
  const renamed = (items) => items.map((item) => ({ ...item, name: `New ${item.name}` }));
  await at.play.play(edit({ merits: renamed(pc().merits), factions: renamed(pc().factions) }));
  expect(bearsDrawback(pc(), pc().legacies[0])).toBe(true);
  await at.play.play(defaultOnOrder(pc('Corvin').id, pc().orders[0].id, 'leader'));
  expect(pc().factions[0].rank.value).toBe(1);
});

test('fewer boxes leave a marked merit working, and the edit says so first', async () => {
  await at.play.play(markMerit(pc().id, 'oilskin coat', 3));
  const coat = merit(pc(), 'Oilskin');
  const merits = upsert(pc().merits, { ...coat, marks: { ...coat.marks, limit: 2 } });
  expect(saving.preview(at.play, pc().id, pc(), { ...pc(), merits })).toEqual([
    'Oilskin coat will have 1 of 2 left (now 2 of 5).',
  ]);
  await at.play.play(edit({ merits }));
  expect(merit(pc(), 'Oilskin').marks).toEqual({ value: 1, limit: 2 });
});

test('nobody attacks from out of the scene, but they can be restored', async () => {
  await fill(pc());
  await expect(check(6, { type: 'attack' })).rejects.toThrow('out of the scene');
  await check(4, { type: 'restore', target: 'oilskin coat', esoteric: 'moth dust' });
  expect(merit(pc(), 'Oilskin').marks.value).toBe(4);
  await fill(foe());
  await at.expectRefused(sendHarm(foe().id, [targetOf(pc())], 'high', 'cold'), 'out of the scene');
});

test('a scene takes its aspects, its action counts and its attacks’ steps with it', async () => {
  const attack = await check(4, { type: 'attack', targets: [foe()] });
  await at.play.play(scenes.end(pc().log));
  expect([aspectsAt(at.play, pc().id), pc().actions.value]).toEqual([[], 0]);
  await at.expectRefused(applyExpertTool(attack, 'thimble'), 'That fight has ended');
});

test('an attack that names its opponent late marks it, and makes its aspect once', async () => {
  const thrown = await check(6, { type: 'attack', sideEffect: 'Reeling' });
  await at.play.roll(aimAttack(thrown, targetOf(foe())));
  expect(merit(foe(), 'Coat').marks.value).toBe(1);
  expect(
    names(aspectsAt(at.play, pc().id)).filter((name) => name.includes('Reeling')),
  ).toHaveLength(1);
  await at.expectRefused(aimAttack(await check(6), targetOf(foe())), 'Only an attack');
});
