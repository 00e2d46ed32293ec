import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { changeByHand } from '@/rules/core/action/by-hand';
import { unique } from '@/rules/core/collections';
import { sum, times } from '@/rules/core/numbers';
import { undo } from '@/rules/core/undo/undo';
import { known } from '@/testing/campaign';
import { sampleTable } from '@/testing/daggerheart';
import { journalEntries } from '@/testing/random-play';
import { giveGrant } from '../abilities/grants';
import { BUILT_IN, catalogueWith } from '../catalogue';
import { recordFrom } from '../catalogue/records';
import { characters } from '../character/character';
import { statOf } from '../character/derived';
import { markTrack } from '../character/tracks';
import { adversaries, foeFeature, foes, rosterOf } from '../foes/adversary';
import { rollForAdversary } from '../foes/adversary-attack';
import { BLANK_ATTACK } from '../foes/adversary-plan';
import { invokeFoeAbility } from '../foes/foe-abilities';
import { rulesOfFoeFeature } from '../foes/foe-features';
import { scaledTo, TIERS } from '../foes/scaling';
import { meanAttacks, threatOf } from '../foes/threat';
import { rollDamage } from '../harm/attack';
import { countdownName } from './countdown-notes';
import { give } from './giving';
import { spotlightAdversary, spotlightCost } from './gm-moves';
import { plans, scenes } from './preparation';

let play, foe, pc, table, roll;
beforeEach(async () => {
  ({ play, foe, pc, table, roll } = await sampleTable());
});

const add = (...names) =>
  play.play(names.map((name) => foes.add(table().id, known('adversary', name))));
const names = () => foes.at(play, table().id).map(({ name }) => name);
const prepare = (values) =>
  play.play(scenes.save(table().id, null, plans.values({ name: 'Ambush', ...values })));
const prepared = () => scenes.at(play, table().id).at(-1);

describe('the spotlight', () => {
  beforeEach(() => roll('Oswin', 2, 9));

  test('Ramp Up charges for the one that would be free', async () => {
    await add('Cave Ogre');
    await play.play(spotlightAdversary(foe('Cave Ogre').id));
    expect(table().fear.value).toBe(4);
  });

  test('Slow gets ready in one, and acts in the next', async () => {
    await add('Green Ooze');
    const attack = rollForAdversary(foe('Green').id, { ...BLANK_ATTACK, needs: 10 });
    await play.play(spotlightAdversary(foe('Green').id));
    await expect(play.play(attack, { d20: 5 })).rejects.toThrow('getting ready');
    await roll('Oswin', 2, 9);
    await play.play(spotlightAdversary(foe('Green').id));
    expect((await play.roll(attack, { d20: 5 })).total).toBe(6);
  });

  test('a feature pays for its allies’ spotlights, and no more', async () => {
    await add('Jagged Knife Lieutenant');
    const { id } = foe('Jagged');
    await play.play([spotlightAdversary(id), invokeFoeAbility(id, 'tactician')]);
    const spotlights = foes
      .at(play, table().id)
      .filter((each) => each.id !== id)
      .map((each) => spotlightAdversary(each.id));
    await play.play(spotlights.slice(0, 2));
    expect(table().fear.value).toBe(5);
    await play.play(spotlights[2]);
    expect(table().fear.value).toBe(4);
  });
});

test('a feature’s bonus carries its own name', async () => {
  await add('Jagged Knife Lieutenant');
  const setup = { ...BLANK_ATTACK, feature: 'coup de grace', needs: 1 };
  const attack = await play.roll(rollForAdversary(foe('Jagged').id, setup), { d20: 9 });
  const damage = await play.roll(rollDamage(attack), { damage: [1, 1] });
  expect([attack, damage].map(({ terms }) => terms.at(-1).label)).toEqual([
    'Coup de Grace',
    'Coup de Grace',
  ]);
});

describe('a scene', () => {
  const countdowns = [{ id: 'a', name: 'The traitor strikes', start: '1d4+1', isSecret: true }];

  test('brings its foes and countdowns, and takes them away with what lasts for a scene', async () => {
    await prepare({ lines: [{ count: 2, foe: known('adversary', 'Bear') }], countdowns });
    await play.play(scenes.start(prepared().id), { start: 2 });
    expect([names(), table().countdowns.map(({ left }) => left.value)]).toEqual([
      ['Bear', 'Bear 2'],
      [8, 3],
    ]);

    const lasting = giveGrant(pc('Mira'), { name: 'Frenzy', duration: 'scene' }, pc('Mira').id, 0);
    await play.play(changeByHand(pc('Mira').id, 'Raging', lasting));
    await play.play(scenes.end(table().id));
    expect([names(), table().countdowns.length, pc('Mira').activeSpells]).toEqual([[], 1, []]);
  });

  test('publishes its name, and none of its secrets', async () => {
    await prepare({
      lines: [{ count: 1, foe: known('adversary', 'Bear') }],
      countdowns,
      notes: 'The abbot lies',
    });
    await play.play(scenes.start(prepared().id), { start: 1 });
    await roll('Oswin', 9, 2);
    await roll('Oswin', 9, 2);
    const shared = JSON.stringify((await journalEntries()).filter(({ log }) => log === table().id));
    expect(shared).toContain('Ambush began');
    expect(shared).not.toMatch(/traitor|abbot|Bear/);
    expect(countdownName(play, table().countdowns[1])).toBe('The traitor strikes');
  });

  test('of 200 creatures starts, and a larger one is refused', async () => {
    const lines = (count) => [{ count, foe: known('adversary', 'Giant Rat') }];
    await expect(prepare({ lines: lines(250) })).rejects.toThrow(
      '200 creatures at most, and this would make 1000',
    );
    await prepare({ lines: lines(50) });
    await play.play(scenes.start(prepared().id));
    expect(unique(names())).toHaveLength(200);
    await expect(add('Bear')).rejects.toThrow('200 creatures at most');
  });
});

test('a gift reaches each who is named, and one Undo takes it all back', async () => {
  const to = [pc('Mira').id, pc('Oswin').id];
  const gold = () => ['Mira', 'Oswin'].map((name) => pc(name).gold.value);
  const before = gold();
  const given = await play.play(give(table().id, to, { kind: 'gold', unit: 'bag', count: 1 }));
  expect(gold()).toEqual(before.map((coins) => coins + 100));
  await play.play(undo(given));
  expect(gold()).toEqual(before);
});

describe('scaling', () => {
  test('follows the benchmarks, and says what changed', () => {
    expect(scaledTo(known('adversary', 'Bear'), 3).scaling).toEqual([
      'Tier 1 → 3',
      'Difficulty 14 → 20',
      'Thresholds 9/17 → 26/45',
      'Attack +1 → +3',
      'Damage 1d8+3 → 3d8+6',
      'Bite 3d4+10 → 9d4+23',
    ]);
  });

  test('keeps every built-in adversary playable, at every tier', () => {
    for (const each of BUILT_IN.adversary)
      for (const tier of TIERS.filter((other) => other !== each.tier)) {
        const scaled = v.parse(adversaries.schema, scaledTo(each, tier));
        const counts = (one) =>
          one.features.map(
            (feature) => rulesOfFoeFeature(feature, one.name).abilities?.length ?? 0,
          );
        expect(counts(scaled), scaled.name).toEqual(counts(each));
        expect(Math.sign(scaled.difficulty - each.difficulty)).toBe(Math.sign(tier - each.tier));
      }
  });
});

describe('threat', () => {
  test('has the chance to hit and the HP of a hit, as counting every throw gives them', () => {
    const bear = known('adversary', 'Bear');
    const [{ id, chance, meanHp }] = threatOf(play, table(), bear).against;
    const stat = (name) => statOf(characters.get(play, id), name).value;
    const hits = times(20, (at) => at + 1).filter(
      (face) => face === 20 || face + 1 >= stat('evasion'),
    );
    const marks = hits.flatMap((face) =>
      times(8, (at) => at + 4 + (face === 20 ? 8 : 0)).map(
        (damage) => 1 + (damage >= stat('major')) + (damage >= stat('severe')),
      ),
    );
    expect(chance).toBeCloseTo(hits.length / 20);
    expect(meanHp).toBeCloseTo(sum(marks) / marks.length);
  });

  test.each([
    [
      3,
      [
        [
          [0, 0.5],
          [1, 0.5],
        ],
      ],
      6,
    ],
    [3, [[[2, 1]]], 2],
    [2, [[[0, 1]], [[1, 1]]], 3.5],
    [2, [[[0, 1]]], null],
  ])('%i HP against %j', (hp, attacks, mean) => {
    expect(
      meanAttacks(
        hp,
        attacks.map((odds) => new Map(odds)),
      ),
    ).toBe(mean);
  });
});

test('an imported copy of a built-in adversary adds its text, and a namesake replaces it', () => {
  const row = (features) => ({
    kind: 'adversary',
    time: 0,
    data: recordFrom('adversary', { name: 'Bear', difficulty: 99, features }),
  });
  const bears = (features) =>
    catalogueWith([row(features)]).adversary.filter(({ name }) => name === 'Bear');
  const [copy, ...twins] = bears([foeFeature('Bite', 'action', 'It chomps.')]);
  expect([copy.difficulty, copy.features.find(({ name }) => name === 'Bite').text, twins]).toEqual([
    14,
    'It chomps.',
    [],
  ]);
  expect(bears([foeFeature('Waltz', 'action', 'It dances.')])[0].difficulty).toBe(99);
});

test('a next phase takes over its row, and only it has a free spotlight', async () => {
  await add('Volcanic Dragon: Obsidian Predator', 'Bear');
  const { id, hp } = foe('Volcanic');
  await play.play(markTrack(id, 'hp', hp.limit));
  const roster = rosterOf(foes.at(play, table().id)).slice(-2);
  expect(roster.map((each) => [each.name, spotlightCost(play, table(), each)])).toEqual([
    ['Volcanic Dragon: Molten Scourge', {}],
    ['Bear', { fear: 1 }],
  ]);
});
