import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formulaOf } from '@/rules/core/dice/notation';
import { explain } from '@/rules/core/sheet/derived';
import { heroAtTable } from '@/testing/campaign';
import { sampleTable } from '@/testing/daggerheart';
import { BUILT_IN, subclassesOf } from '../catalogue';
import { build, createGuided, creationSchema } from '../catalogue/creation';
import { search } from '../catalogue/search';
import { characters } from '../character/character';
import { armorOf, statOf } from '../character/derived';
import { equipWeapon, stowWeapon, wearArmor } from '../character/gear';
import { SUBCLASS_CARDS } from '../character/levelling';
import { saving, TRAIT_SPREAD } from '../character/save-character';
import { markArmor } from '../character/tracks';
import { takeDamage } from '../harm/harm';
import { addHeldDie, changeWithFeature } from '../roll/after-roll';
import { AGILITY, definition } from '../roll/definition';
import { callDuality } from '../roll/duality-roll';
import { goOnToDamage } from '../roll/next-steps';
import { oddsOf, planRoll, setupOf } from '../roll/roll-plan';
import { chooseInTagTeam, reportInTagTeam, rollInTagTeam, startTagTeam } from '../team/tag-team';
import { featureList } from './feature';
import { callsOf, costsIn, piecesOf } from './feature-text';
import { invokeFeature } from './use-feature';

const attackWith = (at, hope, fear, setup = {}) =>
  at.roll('Hero', hope, fear, {
    source: { type: 'weapon', id: at.hero().weapons[0].id },
    aim: { difficulties: [10] },
    ...setup,
  });
const damageOf = (at, attack, damage, boosts = []) =>
  at.play.roll(goOnToDamage(attack, { boosts }), { damage });

describe('the catalogue', () => {
  test('has every class, with two subclasses that can each be created as suggested', async () => {
    const { play } = await sampleTable();
    expect(BUILT_IN.class).toHaveLength(13);
    for (const taken of BUILT_IN.class) {
      const subclasses = subclassesOf(BUILT_IN, taken);
      expect(subclasses).toHaveLength(2);
      for (const { name } of subclasses) {
        const built = build(
          BUILT_IN,
          v.parse(creationSchema, { name, className: taken.name, subclass: name }),
        );
        await play.play(createGuided(name, built, null));
        expect(Object.values(characters.get(play, name).traits).sort()).toEqual(
          [...TRAIT_SPREAD].sort(),
        );
      }
    }
  });

  test('gives no two things that could share a sheet the same id', () => {
    const { card, subclass, ancestry, community } = BUILT_IN;
    const owned = [
      ...[...BUILT_IN.class, ...ancestry, ...community].flatMap(({ features }) => features),
      ...BUILT_IN.class.flatMap(({ hopeFeature }) => hopeFeature ?? []),
      ...subclass.flatMap((each) => SUBCLASS_CARDS.flatMap((name) => each[name])),
    ];
    expect(card.filter(({ id }) => owned.some((each) => each.id === id))).toEqual([]);
  });

  test('mixes the first feature of one ancestry with the second of another', async () => {
    const { hero, stat } = await heroAtTable({ ancestry: 'Giant', secondAncestry: 'Simiah' });
    expect([hero().ancestry, stat('hp'), stat('evasion')]).toEqual(['Giant-Simiah', 7, 11]);
  });

  test.each([
    ['ÉEL spear', []],
    ['réed LURKER', ['Reed Lurker']],
    ['tier 4 solo frostbitten', ['The Last Winter']],
  ])('finds “%s”', (query, names) => {
    expect(search(BUILT_IN, ['adversary'], query).map(({ record }) => record.name)).toEqual(names);
  });
});

describe('numbers', () => {
  test('show their sources', async () => {
    const { hero } = await heroAtTable({});
    expect(explain(statOf(hero(), 'evasion'))).toBe('Warrior 11, Heavy −1');
  });

  test('set by hand still follow gear, and a passing bonus', async () => {
    const { play, stat } = await heroAtTable(
      { className: 'Rogue' },
      { byHand: { ...saving.blank.byHand, evasion: 20 } },
    );
    await play.play([invokeFeature('hero', 'rogues dodge'), wearArmor('hero', null)]);
    expect(stat('evasion')).toBe(21);
    await play.play(takeDamage('hero', { amount: 1, type: 'physical' }));
    expect(stat('evasion')).toBe(19);
  });

  test('a shield gives Armor Slots with no armor, and stowing it forgets no marks', async () => {
    const { play, hero } = await heroAtTable({ className: 'Druid', armor: '' });
    const shield = hero().weapons[1];
    await play.play([
      markArmor('hero', 1),
      stowWeapon('hero', shield),
      equipWeapon('hero', shield.id, false),
    ]);
    expect(armorOf(hero())).toEqual({ value: 1, limit: 1 });
  });

  test('homebrew that scales a number by itself is ignored', async () => {
    const loop = featureList.make({
      id: 'loop',
      name: 'Loop',
      perks: [
        { does: 'proficiency', per: 'armor' },
        { does: 'armor', per: 'proficiency' },
      ],
    });
    const { stat } = await heroAtTable({}, { features: [loop] });
    expect([stat('proficiency'), stat('armor')]).toEqual([1, 4]);
  });
});

describe('on a roll', () => {
  test('a d20 Hope die is used up, and changes the odds', async () => {
    const at = await heroAtTable({ community: 'Orderborne' });
    const setup = setupOf({ source: AGILITY, features: ['dedicated'] });
    expect(
      oddsOf(at.play, at.hero(), setup, planRoll(at.play, at.hero(), setup)).critical,
    ).toBeCloseTo(1 / 20);
    expect((await at.roll('Hero', 19, 3, setup)).total).toBe(24);
    await expect(at.roll('Hero', 19, 3, setup)).rejects.toThrow('used up until the next rest');
  });

  test('Adept pays in Stress, and doubles', async () => {
    const at = await heroAtTable({ className: 'Wizard' });
    const { total } = await at.roll('Hero', 5, 9, {
      experiences: ['experience-0'],
      features: ['adept'],
    });
    expect([total, at.hero().hope.value, at.hero().stress.value]).toEqual([17, 6, 1]);
  });

  test('Fearless turns Fear to Hope, and the GM gets none', async () => {
    const at = await heroAtTable({ ancestry: 'Infernis' });
    const turned = await at.play.roll(changeWithFeature(await at.roll('Hero', 2, 9), 'fearless'));
    expect([turned.outcome, at.table().fear.value, at.hero().stress.value]).toEqual(['hope', 4, 2]);
  });

  test('Adaptability is offered once the GM calls a failure', async () => {
    const at = await heroAtTable({});
    const thrown = await at.roll('Hero', 3, 2, { experiences: ['experience-0'] });
    expect(at.play.movesOffered(definition, /reroll/)).toEqual([]);
    await at.play.roll(callDuality(thrown, false));
    const again = await at.play.roll(at.play.movesOffered(definition, /reroll/), {
      hope: 4,
      fear: 12,
    });
    expect([again.total, again.outcome, at.table().fear.value]).toEqual([20, 'fear', 5]);
  });

  test('Rally gives everyone one die', async () => {
    const at = await heroAtTable({ className: 'Bard' });
    await at.play.play(invokeFeature('hero', 'rally'));
    expect(
      (await at.roll('Oswin', 5, 4, { features: ['grant:rally die'] }, { bonus: 6 })).total,
    ).toBe(14);
    expect(
      ['Oswin', 'Mira'].map((name) =>
        at.pc(name).activeSpells.some((each) => each.name === 'Rally Die'),
      ),
    ).toEqual([false, true]);
  });

  test('Prayer Dice are rolled ahead, and added after', async () => {
    const at = await heroAtTable({ className: 'Seraph' });
    await at.play.play(invokeFeature('hero', 'prayer dice'), { effect: [1, 4] });
    const raised = await at.play.roll(addHeldDie(await at.roll('Hero', 5, 4), 'prayer dice', 4));
    expect([raised.total, at.hero().features[0].held]).toEqual([13, [1]]);
  });
});

describe('damage', () => {
  test('Massive drops the lowest, a Warrior adds their level, and a critical counts the kept dice', async () => {
    const at = await heroAtTable({ primary: 'Greatsword' });
    expect((await damageOf(at, await attackWith(at, 7, 7), [2, 9])).total).toBe(9 + 3 + 1 + 10);
  });

  test('Sneak Attack is chosen, and Paired comes by itself', async () => {
    const at = await heroAtTable({ className: 'Rogue' });
    expect(
      (await damageOf(at, await attackWith(at, 9, 7), [4, 5], ['hero/sneak attack'])).total,
    ).toBe(4 + 1 + 2 + 5);
  });

  test.each([
    [7, 9, 6 + 10],
    [9, 7, 6],
  ])('Face Your Fear, on %i and %i', async (hope, fear, total) => {
    const at = await heroAtTable({
      className: 'Wizard',
      subclass: 'School of War',
      primary: 'Wand',
    });
    expect((await damageOf(at, await attackWith(at, hope, fear), [5, 10])).total).toBe(total);
  });

  test.each([
    ['Thick Skin', { ancestry: 'Dwarf' }, { amount: 3, features: ['thick skin'] }, [0, 2, 0]],
    [
      'Thick Skin on a Major hit',
      { ancestry: 'Dwarf' },
      { amount: 9, features: ['thick skin'] },
      [2, 0, 0],
    ],
    [
      'Increased Fortitude',
      { ancestry: 'Dwarf' },
      { amount: 14, features: ['increased fortitude'] },
      [1, 0, 0],
    ],
    ['Scales', { ancestry: 'Drakona' }, { amount: 20, features: ['scales'] }, [2, 1, 0]],
    [
      'Iron Will',
      { className: 'Guardian' },
      { amount: 20, useArmor: true, features: ['iron will'] },
      [1, 0, 2],
    ],
  ])('%s', async (_name, choices, blow, marks) => {
    const { play, hero } = await heroAtTable(choices);
    await play.play(takeDamage('hero', { type: 'physical', ...blow }));
    expect([hero().hp.value, hero().stress.value, armorOf(hero()).value]).toEqual(marks);
  });
});

test.each([
  ['Spend a Hope to fly.', { hopeCost: 1, stressCost: 0 }],
  ['Once per long rest, you can mark 2 Stress to roar.', { stressCost: 2, renews: 'long-rest' }],
  ['The target must mark a Stress.', { stressCost: 0 }],
  ['Make a Spellcast Roll. On a success, spend a Hope.', { hopeCost: 0 }],
])('reads the cost of “%s”', (text, costs) => {
  expect(costsIn(text)).toMatchObject(costs);
});

test('each spell of a grimoire keeps its own damage', () => {
  const text =
    'Shove: Make a Spellcast Roll.\nIt deals d10 magic damage.\nGlow: Make a Spellcast Roll (12).';
  expect(
    callsOf(featureList.make({ id: 'a', text })).map(({ name, damage }) => [name, damage?.type]),
  ).toEqual([
    ['Shove', 'magic'],
    ['Glow', undefined],
  ]);
});

test('finds what can be tapped in a text', () => {
  const text =
    'Spend a Hope for 6d8+2 magic damage using your Proficiency. They must mark a Stress. Progress Countdown (Loop 1d6).';
  expect(
    piecesOf(text).filter(({ dice, cost, countdown }) => dice ?? cost ?? countdown),
  ).toMatchObject([
    { cost: { resource: 'hope', amount: 1 } },
    { dice: { formula: formulaOf(1, 8, 2), scale: 'proficiency' } },
    { countdown: { kind: 'progress', start: '1d6', loop: 'same' } },
  ]);
});

test('a Tag Team is one action roll for features, so Know the Tide banks a token', async () => {
  const { play, hero } = await heroAtTable({ community: 'Seaborne' });
  const team = await play.roll(startTagTeam('hero', { id: null, name: 'Ash' }));
  await play.play(rollInTagTeam(team, 0, setupOf({ source: AGILITY })), { hope: 5, fear: 1 });
  await play.play(reportInTagTeam(team, 1, { side: 'fear', total: 18 }));
  await play.play(chooseInTagTeam(team, 1));
  expect(hero().features.find(({ name }) => name === 'Know the Tide').tokens.value).toBe(1);
});

test('the mark of a stowed shield does not swallow the next repair', async () => {
  const { play, hero } = await heroAtTable({ primary: 'Broadsword', secondary: 'Round Shield' });
  const slots = armorOf(hero()).limit;
  await play.play(markArmor('hero', slots));
  await play.play(stowWeapon('hero', hero().weapons[1]));
  await play.play(markArmor('hero', -1));
  expect(armorOf(hero())).toEqual({ value: slots - 2, limit: slots - 1 });
});

test('a subclass with fewer cards lets go of the one picked first', () => {
  const wizard = (choices) =>
    build(BUILT_IN, v.parse(creationSchema, { className: 'Wizard', ...choices }));
  const { cards } = wizard({ subclass: 'School of Knowledge' });
  expect(cards).toHaveLength(3);
  expect(wizard({ subclass: 'School of War', cards }).cards).toEqual(cards.slice(1));
});
