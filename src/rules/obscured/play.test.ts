import { beforeEach, expect, test } from 'vitest';
import { adjustTrack, removeItem } from '@/rules/core/action/by-hand';
import { removeFoe } from '@/rules/core/action/saving';
import { targetOf } from '@/rules/core/attempt/attempt';
import { counted, facesOf } from '@/rules/core/dice/dice';
import { sum, times } from '@/rules/core/numbers';
import { filled } from '@/rules/core/sheet/sheet';
import { combatOf } from '@/rules/core/table/combat';
import { isTurnOf } from '@/rules/core/table/turns';
import { sampleAt } from '@/testing/sample';
import { everyThrow, seededDice } from '@/testing/seeded';
import { obscured } from '.';
import { activateTrait } from './actions';
import { rollCheck, rollDamage, setThreshold } from './check';
import { turns } from './combat';
import { horrorSheets, hunters } from './creature';
import { definition } from './definition';
import { forceCheck, rollForcedDamage } from './forced';
import { adjustFatigue, heal, takeDamage } from './harm';
import { builtFromLevel, horrors, rebuilt, rollHpPool } from './horror';
import { levelUp, rerollHp, rest, rollHp } from './hunter';
import { hitThreshold } from './numbers';
import { keepPair, LEANS, pairDice } from './pairs';
import { checkOdds, setupOf } from './plan';
import { sampleParty } from './sample';
import { addStatus } from './statuses';

let at;
beforeEach(async () => {
  at = await sampleAt(obscured, sampleParty);
});

const noor = () => at.get(hunters, 'Noor');
const inspector = () => at.get(horrorSheets, 'The Ticket');
const check = (id, setup, pair, rival = []) =>
  at.play.roll(rollCheck(id, setupOf(setup)), { pair, rival, check: rival });

test.each(LEANS)('odds equal brute force with %s', (lean) => {
  const specs = pairDice(lean, 'pair');
  const kept = everyThrow(specs.map(({ sides }) => sides)).map((faces) =>
    facesOf(
      counted(
        keepPair(
          specs.map((spec, die) => ({ ...spec, face: faces[die] })),
          lean,
          9,
        ),
      ),
    ),
  );
  const share = (holds) => kept.filter(holds).length / kept.length;
  const odds = checkOdds(
    { kind: 'proactive', terms: [], lean, critFloor: 9, threshold: 13, rival: null },
    {},
  );
  expect(odds.success).toBeCloseTo(
    share((pair) => sum(pair) >= 13),
    9,
  );
  expect(odds.criticalSuccess).toBeCloseTo(
    share((pair) => Math.min(...pair) >= 9),
    9,
  );
  expect(odds.criticalFailure).toBeCloseTo(
    share((pair) => sum(pair) === 2),
    9,
  );
});

test('a Horror’s critical doubles its dice, a typed 0 is 10, and a Hunter falls at 0 HP', async () => {
  const attack = await check(
    inspector().id,
    { kind: 'attack', attack: 'brass punch', targets: [noor()] },
    [0, 10],
  );
  await at.play.play(adjustFatigue(noor().id, 1));
  await at.play.play(rollDamage(attack), { damage: [8, 8] });
  expect([noor().hp, noor().statuses[0].name]).toEqual([{ value: 0, limit: 15 }, 'Unconscious']);
  await at.play.play(rest(noor().id, false));
  expect([noor().hp.value, noor().fatigue.value, noor().statuses]).toEqual([17, 0, []]);
});

test('an opposed tie changes nothing, whether the other side is rolled here or told later', async () => {
  expect(
    (await check(noor().id, { kind: 'opposed', targets: [inspector()] }, [5, 5], [4, 4])).outcome,
  ).toBe('tie');
  const told = await check(noor().id, { kind: 'opposed' }, [5, 5]);
  expect((await at.play.roll(setThreshold(told, 8))).outcome).toBe('success');
});

test('Burning lands at the start of three turns, doubled by a vulnerability, and then ends', async () => {
  await at.play.play(
    [addStatus(inspector().id, { name: 'burning' }), turns.start(noor().log)],
    seededDice(1),
  );
  for (let turn = 0; turn < 21; turn++)
    await at.play.play(turns.nextTurn(noor().log), { damage: 2 });
  expect([inspector().hp.value, inspector().statuses]).toEqual([18, []]);
});

test('the order carries on when whoever is acting is removed, and one undo takes back a whole start', async () => {
  const table = () => combatOf(at.play, noor().id);
  await at.play.play(turns.start(noor().log), { pace: [5, 5, 9, 9, 1, 1, 7, 7, 2, 2] });
  await at.play.play([turns.nextTurn(noor().log), turns.nextTurn(noor().log)]);
  expect(table().turn.id).toBe(noor().id);
  await at.play.play(turns.nextTurn(noor().log));
  await at.play.play([removeFoe(inspector().id), turns.nextTurn(noor().log)]);
  expect([table().round, table().turn.id]).toEqual([1, at.idOf('Wren')]);
  for (let step = 0; step < 6; step++) await at.undoLast();
  expect([table().encounter, noor().initiative]).toEqual([null, null]);
});

test.each([
  [0, 8, 10],
  [1 / 4, 10, 11],
  [1, 12, 12],
  [25, 36, 24],
])('a level %f Horror has core %i and HT %i', (level, core, ht) => {
  const horror = builtFromLevel(horrors.blank, level, 'strength');
  expect([horror.scores.strength, horror.scores.charm, hitThreshold(horror).value]).toEqual([
    core,
    core - 4,
    ht,
  ]);
});

test('the HP pool is shared out whole', async () => {
  await at.play.play(rollHpPool(noor().log), { hp: 5 });
  expect(sum(horrors.at(at.play, noor().log).map(({ hp }) => hp.limit))).toBe(35);
});

test('Durability reaches back over every level, and a low d8 is rerolled once', async () => {
  await at.play.play(
    levelUp(at.idOf('Dell'), at.get(hunters, 'Dell').level + 1, ['durability', 'charm']),
  );
  expect(at.get(hunters, 'Dell').hp).toEqual({ value: 29, limit: 29 });
  const roll = await at.play.roll(rollHp(at.idOf('Dell')), { hp: 3 });
  await at.play.play(rerollHp(roll, 0), { reroll: 1 });
  expect(at.get(hunters, 'Dell').hp).toEqual({ value: 25, limit: 25 });
  await at.expectRefused(rerollHp(roll, 1), 'only once');
});

test.each([
  ['an 11 on a d10', () => rollCheck(noor().id, setupOf({})), 'A d10 has no 11'],
  [
    'healing under Antihealing',
    () => [addStatus(noor().id, { name: 'Antihealing' }), heal(noor().id, 1)],
    'cannot be healed',
  ],
  [
    'acting while Stunned',
    () => [addStatus(noor().id, { name: 'Stunned' }), forceCheck(noor().id, 'sister’s scream')],
    'cannot act',
  ],
])('%s is refused', (_name, move, reason) => at.expectRefused(move(), reason, { pair: [11, 1] }));

test('a forced check harms only those who fail it', async () => {
  const noor = at.get(hunters, 'Noor');
  const scream = noor.attacks.find(({ forces }) => forces);
  const others = hunters
    .inLog(at.play, noor.log)
    .filter(({ id }) => id !== noor.id)
    .slice(0, 2);
  const {
    rolls: [forced],
    attempts: [attempt],
  } = await at.play.play(forceCheck(noor.id, scream.id, others.map(targetOf)));
  await at.expectRefused(rollForcedDamage(forced), 'not known yet');
  const checking = others.map(({ id }) => obscured.answers.choose(attempt, id, 'even', true));
  await at.play.play([...checking, rollForcedDamage(forced)], {
    check: [10, 10, 1, 2],
    damage: [1, 1, 1, 1, 1],
  });
  expect(others.map(({ id, hp }) => hunters.get(at.play, id).hp.value < hp.value)).toEqual([
    false,
    true,
  ]);
});

const nextTurn = () => at.play.play(turns.nextTurn(noor().log), { damage: 1 });
/** Noor has the highest pace. */
const startCombat = () =>
  at.play.play(turns.start(noor().log), { pace: [10, 10, ...times(8, () => 1)] });
const shoot = (pair, setup = {}) =>
  check(noor().id, { kind: 'attack', attack: 'service revolver', ...setup }, pair);

test.each([
  ['its core attribute', (horror) => rebuilt(horror, 2, 'charm'), 20, 40],
  ['its level', (horror) => rebuilt(horror, 3, 'strength'), 20, 40],
  ['its maximum to 15', (horror) => ({ ...horror, hp: { ...horror.hp, limit: 15 } }), 15, 15],
  ['its maximum to 60', (horror) => ({ ...horror, hp: { ...horror.hp, limit: 60 } }), 20, 60],
])(
  'a Horror on 20 of 40 HP keeps what fits through an edit of %s',
  async (_name, change, value, limit) => {
    const editing = (next) => at.play.play(horrors.edit(inspector().id, inspector(), next));
    await editing({ ...inspector(), hp: filled(40) });
    await at.play.play(takeDamage(inspector().id, 20, null));
    const preview = horrors.preview(at.play, inspector().id, inspector(), change(inspector()));
    expect(preview).toEqual(
      limit === 40 ? [] : [`HP will have ${value} of ${limit} left (now 20 of 40).`],
    );
    await editing(change(inspector()));
    expect(inspector().hp).toEqual({ value, limit });
  },
);

test('Frozen on one’s own turn lasts to the end of the next', async () => {
  await startCombat();
  await nextTurn();
  await at.play.play(addStatus(noor().id, { name: 'Frozen' }));
  for (let turn = 0; turn < 5; turn++) await nextTurn();
  expect([isTurnOf(at.play, noor().id), noor().statuses.length]).toEqual([true, 1]);
  await nextTurn();
  expect(noor().statuses).toEqual([]);
});

test('ending Stunned gives the turn back, but the check at its end does not', async () => {
  await at.play.play(addStatus(noor().id, { name: 'Stunned' }));
  await startCombat();
  await nextTurn();
  await at.play.play(removeItem(noor().id, 'stunned'));
  expect([noor().actions.value, noor().bonusActions.value]).toEqual([1, 1]);
  await at.undoLast();
  await check(noor().id, { kind: 'reactive', shaking: 'Stunned', threshold: 5 }, [9, 8]);
  expect([noor().statuses, noor().actions.value]).toEqual([[], 0]);
});

test('a low HP roll leaves a wounded Hunter on 1', async () => {
  await at.play.play([levelUp(noor().id, 3, []), takeDamage(noor().id, 21, null)]);
  await at.play.play(rollHp(noor().id), { hp: 1 });
  expect(noor().hp).toEqual({ value: 1, limit: 19 });
});

test('the other side’s two 10s are a critical, for a Hunter or a Horror', async () => {
  const against = (name) =>
    check(noor().id, { kind: 'opposed', targets: [{ id: at.idOf(name), name }] }, [5, 4], [10, 10]);
  expect((await against('Dell')).verdict).toBe('Loses · Their critical success');
  expect((await against('The Ticket')).heard[0].verdict.text).toBe('Wins · Critical success');
});

test('a hit whose only die is halved away offers no damage', async () => {
  await check(at.idOf('Dell'), { kind: 'attack', attack: 'shoulder barge', threshold: 2 }, [1, 1]);
  expect(at.play.movesOffered(definition, /damage/)).toEqual([]);
  await shoot([5, 5], { threshold: 2 });
  expect(at.play.movesOffered(definition, /damage/)).toHaveLength(1);
});

test('an ability’s charge and action are shown first', async () => {
  await startCombat();
  await nextTurn();
  const setup = definition.tidy(
    at.play,
    noor().id,
    setupOf({ kind: 'attack', attack: 'sister’s scream' }),
  );
  expect(definition.plan(at.play, noor().id, setup).cost).toBe('1 charge · action');
});

test('nobody acts while down', async () => {
  await at.play.play([takeDamage(inspector().id, 99, null), takeDamage(noor().id, 99, null)]);
  await at.expectRefused(forceCheck(inspector().id, 'your stop'), 'is down');
  await at.expectRefused(activateTrait(noor().id, 'second pair of eyes'), 'Unconscious');
  await at.expectRefused(rollCheck(noor().id, setupOf({})), 'Unconscious');
});

test('cover, spent reactions and an attack’s damage end with the combat', async () => {
  await startCombat();
  await at.play.play([
    adjustTrack(hunters, noor().id, 'cover', 2),
    adjustTrack(horrorSheets, inspector().id, 'reactions', -1),
  ]);
  const attack = await shoot([9, 8], { targets: [inspector()] });
  await at.play.play(turns.end(noor().log));
  expect([noor().cover.value, inspector().reactions.value]).toEqual([0, 1]);
  await at.expectRefused(rollDamage(attack), 'That fight has ended');
});

test('a timed status ends with the combat, or with a rest', async () => {
  const afflict = () =>
    at.play.play(['Frozen', 'Mute'].map((name) => addStatus(noor().id, { name })));
  await startCombat();
  for (const ending of [turns.end(noor().log), rest(noor().id, false)]) {
    await afflict();
    await at.play.play(ending);
    expect(noor().statuses.map(({ name }) => name)).toEqual(['Mute']);
  }
});
