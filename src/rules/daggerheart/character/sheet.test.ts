import { beforeEach, describe, expect, test } from 'vitest';
import { unique } from '@/rules/core/collections';
import { setCondition } from '@/rules/core/sheet/conditions';
import { explain } from '@/rules/core/sheet/derived';
import { heroAtTable, known } from '@/testing/campaign';
import { sampleTable } from '@/testing/daggerheart';
import { NO_CHOICES } from '../abilities/casting';
import { featureList } from '../abilities/feature';
import { endSpell } from '../abilities/feature-state';
import { callsOf, damageIn } from '../abilities/feature-text';
import { invokeFeature } from '../abilities/use-feature';
import { harmToCharacter } from '../harm/harm';
import { placesTaken, recallCard, vaultCard } from './cards';
import { isVulnerable } from './conditions';
import { statOf } from './derived';
import { equipWeapon, wearArmor } from './gear';
import { adjustGold, countItem, goldIn } from './inventory';
import { saving } from './save-character';
import { adjustHope, markArmor, markTrack } from './tracks';

let play, pc;
beforeEach(async () => ({ play, pc } = await sampleTable()));

const edit = (change) => play.play(saving.edit('mira', pc('Mira'), { ...pc('Mira'), ...change }));

test('thresholds follow armor and level, unless set by hand', async () => {
  await edit({ level: 5 });
  expect(explain(statOf(pc('Mira'), 'major'))).toBe('Chainmail Armor 7, Level +5');
  await play.play([markArmor('mira', 2), wearArmor('mira', null)]);
  expect(['major', 'severe'].map((name) => statOf(pc('Mira'), name).value)).toEqual([5, 10]);
  expect([pc('Mira').armors[0].marks.value, statOf(pc('Mira'), 'proficiency').value]).toEqual([
    2, 3,
  ]);
  await edit({ byHand: { ...pc('Mira').byHand, severe: 22 } });
  expect(statOf(pc('Mira'), 'severe').value).toBe(22);
});

test('an edit does not overwrite play that went on while the editor was open', async () => {
  const opened = pc('Mira');
  await play.play(adjustHope('mira', 2));
  await play.play(saving.edit('mira', opened, { ...opened, pronouns: 'any' }));
  expect([pc('Mira').pronouns, pc('Mira').hope.value]).toEqual(['any', 5]);
});

test('each scar takes a Hope slot', async () => {
  await edit({ scars: 4 });
  expect(pc('Mira').hope).toEqual({ value: 2, limit: 2 });
});

test('a katari typed in from paper gets Feline Instincts', async () => {
  await play.play(
    saving.create('new', { ...saving.blank, name: 'Tam', ancestry: ' katari' }, null),
  );
  expect(pc('Tam').features).toMatchObject([{ name: 'Feline Instincts' }]);
});

test.each([
  ['two primaries', [{}, {}], 'Only one primary'],
  ['three hands', [{}, { slot: 'secondary', hands: 1 }], 'need 3 hands'],
  ['a higher tier', [{ tier: 2 }], 'is tier 2'],
  ['magic with no Spellcast trait', [{ type: 'magic' }], 'needs a Spellcast trait'],
  ['three spares', Array(3).fill({ equipped: false }), '2 spare weapons'],
])('refuses %s', async (_name, changes, reason) => {
  const weapons = changes.map((change, at) => ({
    ...pc('Mira').weapons[0],
    id: `w${at}`,
    ...change,
  }));
  await expect(edit({ weapons, features: [] })).rejects.toThrow(reason);
});

test('swapping weapons under pressure costs a Stress', async () => {
  await play.play(equipWeapon('mira', pc('Mira').weapons[1].id, true));
  expect([pc('Mira').weapons.map(({ equipped }) => equipped), pc('Mira').stress.value]).toEqual([
    [false, true],
    1,
  ]);
});

test('a consumable stops at 5', async () => {
  await expect(play.play(countItem('mira', pc('Mira').inventory[0].id, 5))).rejects.toThrow(
    'more than 5',
  );
});

test('gold carries upward, breaks downward, and stops at one chest', async () => {
  const purse = () =>
    ['chest', 'bag', 'handful'].map((unit) => goldIn(pc('Mira').gold.value, unit));
  await play.play([adjustGold('mira', 'handful', 9), adjustGold('mira', 'bag', 9)]);
  expect(purse()).toEqual([1, 0, 0]);
  await expect(play.play(adjustGold('mira', 'chest', 1))).rejects.toThrow('second chest');
  await play.play(adjustGold('mira', 'handful', -1));
  expect(purse()).toEqual([0, 9, 9]);
});

test('full Stress makes Vulnerable, bars its costs, and overflows into 1 HP', async () => {
  await play.play(markTrack('mira', 'stress', 10));
  expect([pc('Mira').stress.value, pc('Mira').hp.value, isVulnerable(pc('Mira'))]).toEqual([
    7,
    1,
    true,
  ]);
  await expect(play.play(invokeFeature('mira', pc('Mira').features[1].id))).rejects.toThrow(
    'costs 1 Stress',
  );
  await play.play(markTrack('mira', 'stress', -1));
  expect(isVulnerable(pc('Mira'))).toBe(false);
});

test('a condition is never held twice', async () => {
  await play.play(setCondition('mira', 'Restrained', true));
  await expect(play.play(setCondition('mira', ' restrained', true))).rejects.toThrow('already');
});

test.each([
  ['resistance rounds up', { resistant: ['physical'] }, { amount: 15, type: 'physical' }, 8],
  [
    'resistance never stacks',
    { resistant: ['magic'] },
    { amount: 16, type: 'magic', resisted: true },
    8,
  ],
  ['both types need both protections', { immune: ['physical'] }, { amount: 9, type: 'both' }, 9],
  ['immunity takes it all', { immune: ['magic'] }, { amount: 99, type: 'magic' }, 0],
  [
    'reductions come after halving',
    {},
    { amount: 10, type: 'magic', resisted: true, reduction: 2 },
    3,
  ],
])('%s', (_name, protections, blow, damage) => {
  expect(harmToCharacter(play, { ...pc('Mira'), ...protections }, blow).damage).toBe(damage);
});

test.each([
  ['Make an Agility Roll (12).', [['agility', 12]]],
  [
    'a spellcast roll, then a Presence Roll ( 9 )',
    [
      ['spellcast', null],
      ['presence', 9],
    ],
  ],
  ['Make a Finesse Roll (10). If the Finesse Roll fails…', [['finesse', 10]]],
  ['They must make a Strength Reaction Roll (13).', []],
])('reads the rolls in “%s”', (text, calls) => {
  expect(
    callsOf(featureList.make({ id: 'a', text })).map(({ trait, difficulty }) => [
      trait,
      difficulty,
    ]),
  ).toEqual(calls);
});

test('reads the damage in a feature’s text', () => {
  expect(damageIn('Deal d8+2 magic damage using your Proficiency.')).toEqual({
    formula: { dice: [{ count: 1, sides: 8 }], flat: 2 },
    scale: 'proficiency',
    type: 'magic',
  });
  expect(damageIn('Halve the damage.')).toBeNull();
});

describe('what lasts for good', () => {
  const wizard = (...cards) =>
    heroAtTable(
      { className: 'Wizard' },
      { level: 10, features: cards.map((name) => known('card', name)) },
    );

  test('Vitality can be neither ended nor recalled', async () => {
    const { hero, play } = await wizard('Vitality');
    await play.play(
      invokeFeature(hero().id, 'vitality', { ...NO_CHOICES, options: ['HP', 'Stress'] }),
    );
    await expect(
      play.play(endSpell(hero().id, hero().activeSpells[0].id, 'caster')),
    ).rejects.toThrow('permanent');
    await expect(play.play(recallCard(hero().id, 'vitality', null, true))).rejects.toThrow(
      'for good',
    );
  });

  test('Notorious takes no place, and stays out of the vault', async () => {
    const { hero, play } = await wizard('Notorious', 'Reckless');
    expect(placesTaken(hero())).toBe(1);
    await expect(play.play(vaultCard(hero().id, 'notorious'))).rejects.toThrow(
      'cannot go to the vault',
    );
  });

  test('a transformation in play brings its features, and another takes them away', async () => {
    const { hero, play } = await wizard();
    const sourcesAs = async (transformation) => {
      await play.play(saving.edit(hero().id, hero(), { ...hero(), transformation }));
      return unique(hero().features.map(({ source }) => source));
    };
    expect([await sourcesAs('werewolf'), await sourcesAs('Vampire')]).toEqual([
      ['Werewolf'],
      ['Vampire'],
    ]);
  });
});
