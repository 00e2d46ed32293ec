import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { times } from '@/rules/core/numbers';
import { filled } from '@/rules/core/sheet/sheet';
import { undo } from '@/rules/core/undo/undo';
import { heroAtTable, known } from '@/testing/campaign';
import { STATS } from '../abilities/modifier';
import { consume, invokeFeature } from '../abilities/use-feature';
import { BUILT_IN } from '../catalogue';
import { cardsFor, featuresGained } from '../catalogue/creation';
import { newSession } from '../gm/session';
import { avoidDeath, blazeOfGlory, riskItAll, splitWinnings } from '../harm/death';
import { takeDamage } from '../harm/harm';
import { rollDuality } from '../roll/begin-duality';
import { AGILITY } from '../roll/definition';
import { helpAnAlly } from '../roll/help';
import { oddsOf, planRoll, setupOf } from '../roll/roll-plan';
import { startGroupRoll } from '../team/group-roll';
import { startTagTeam } from '../team/tag-team';
import { gainFeature, recallCard } from './cards';
import { needsDeathMove } from './conditions';
import { traitFor } from './derived';
import { cardsDue, levelChoicesSchema, levelUp, nextLevel } from './levelling';
import { takeRest } from './rest';
import { markTrack } from './tracks';

const rest = (length, moves = [], id = 'hero') =>
  takeRest(id, { length, moves, isInterrupted: false });
const FEAR = { fear: 1 };

describe('a rest', () => {
  test('clears 1d4 + tier, and gives the GM Fear once for the party', async () => {
    const { play, hero, table } = await heroAtTable({}, { hp: { value: 5, limit: 6 } });
    await play.play(rest('short', [{ move: 'clear-hp' }]), { rest: 2, fear: 3 });
    await play.play(rest('short', [{ move: 'clear-hp', ally: hero() }], 'mira'), { rest: 1 });
    expect([hero().hp.value, table().fear.value]).toEqual([0, 7]);
    await play.play(rest('long'), FEAR);
    expect(table().fear.value).toBe(12);
  });

  test('renews by its length, and never a use per session', async () => {
    const { play, hero, table } = await heroAtTable({ ancestry: 'Goblin' });
    const used = ['danger sense', 'battle ritual', 'nomadic pack'];
    const spent = () =>
      used.map((id) => hero().features.find((each) => each.id === id).usedFirst.value);
    await play.play([...used, 'no mercy'].map((id) => invokeFeature('hero', id)));
    await play.play(rest('short'), FEAR);
    expect([spent(), hero().activeSpells]).toEqual([[0, 1, 1], []]);
    await play.play(rest('long'), FEAR);
    expect(spent()).toEqual([0, 0, 1]);
    await play.play(newSession(table().id));
    expect(spent()).toEqual([0, 0, 0]);
  });

  test('must be long after three short ones, and has two moves', async () => {
    const { play } = await heroAtTable({}, { shortRests: 3 });
    await expect(play.play(rest('short'))).rejects.toThrow('must be long');
    await expect(
      play.play(
        rest(
          'long',
          times(3, () => ({ move: 'prepare' })),
        ),
      ),
    ).rejects.toThrow('has 2 moves');
  });
});

test('a potion is rolled and used up', async () => {
  const { play, hero } = await heroAtTable({}, { hp: { value: 5, limit: 6 } });
  await play.play(consume('hero', hero().inventory[0].id), { effect: 3 });
  expect([hero().hp.value, hero().inventory[0].name]).toEqual([2, 'Torch']);
});

test('a sixth card waits in the vault, and a recall costs Stress', async () => {
  const { play, hero, stat } = await heroAtTable({
    cards: ['Untouchable', 'Whirlwind'].map((name) => known('card', name)),
  });
  await play.play(
    ['Get Back Up', 'Not Good Enough', 'Deft Maneuvers', 'I See It Coming'].map((name) =>
      gainFeature('hero', known('card', name)),
    ),
  );
  await expect(play.play(recallCard('hero', 'i see it coming', null, false))).rejects.toThrow(
    'holds 5',
  );
  await play.play(recallCard('hero', 'i see it coming', 'untouchable', false));
  expect([hero().stress.value, stat('evasion')]).toEqual([0, 10]);
  await play.play(recallCard('hero', 'untouchable', 'whirlwind', false));
  expect([hero().stress.value, stat('evasion')]).toEqual([1, 11]);
});

describe('a death move', () => {
  const dying = (change = {}) =>
    heroAtTable({}, { hp: filled(6), stress: { value: 4, limit: 7 }, ...change });

  test.each([
    [1, 0, 'unconscious', 5],
    [2, 0, 'unconscious', 6],
    [1, 5, 'retired', 0],
  ])('Avoid Death on a %i with %i scars', async (hope, scars, fate, slots) => {
    const { play, hero } = await dying({ scars });
    await play.play(avoidDeath('hero'), { hope });
    expect([hero().fate, hero().hope.limit]).toEqual([fate, slots]);
  });

  test('the unconscious cannot roll until an HP is cleared', async () => {
    const { play, roll } = await dying();
    await play.play(avoidDeath('hero'), { hope: 9 });
    await expect(roll('Hero', 5, 4)).rejects.toThrow('unconscious');
    await play.play(markTrack('hero', 'hp', -1));
    expect((await roll('Hero', 5, 4)).total).toBe(11);
  });

  test.each([
    [5, 2, ['alive', 3, 2]],
    [2, 5, ['dead', 6, 4]],
    [4, 4, ['alive', 0, 0]],
  ])('Risk It All on %i and %i', async (hope, fear, after) => {
    const { play, hero } = await dying();
    const thrown = await play.roll(riskItAll('hero'), { hope, fear });
    if (thrown.awaits) await play.play(splitWinnings(thrown, 3));
    expect([hero().fate, hero().hp.value, hero().stress.value]).toEqual(after);
  });

  const DEEDS = [
    ['attack', () => rollDuality('hero', setupOf({ source: AGILITY }))],
    ['drink', ({ hero }) => consume('hero', hero().inventory[0].id)],
    ['take a short rest', () => rest('short')],
    ['use a feature', () => invokeFeature('hero', 'no mercy')],
    ['help', () => helpAnAlly('hero')],
    [
      'be named as a helper',
      () =>
        rollDuality('mira', setupOf({ source: AGILITY, helpers: [{ id: 'hero', name: 'Hero' }] })),
    ],
    ['support', () => startGroupRoll('mira', [{ id: 'hero', name: 'Hero' }])],
    ['start a Tag Team', () => startTagTeam('hero', { id: 'mira', name: 'Mira' })],
    ['join a Tag Team', () => startTagTeam('mira', { id: 'hero', name: 'Hero' })],
  ];

  test.each(DEEDS)('at the last HP, unconscious or dead, nobody can %s', async (_, deed) => {
    for (const [fate, reason] of [
      ['alive', 'the death move comes first'],
      ['unconscious', 'Hero is unconscious'],
      ['dead', 'Hero is dead'],
    ]) {
      const at = await dying({ fate });
      await expect(at.play.play(deed(at))).rejects.toThrow(reason);
    }
  });

  test('waking from a long rest unhealed calls for no second one, until the next wound', async () => {
    const { play, hero, roll } = await dying();
    await play.play(avoidDeath('hero'), { hope: 9 });
    await play.play(rest('long'), { fear: 1 });
    expect([hero().fate, hero().hp.value, needsDeathMove(hero())]).toEqual(['alive', 6, false]);
    expect((await roll('Hero', 5, 4)).total).toBe(11);
    await play.play(takeDamage('hero', { amount: 1, type: 'physical' }));
    expect(needsDeathMove(hero())).toBe(true);
  });

  test('a Blaze of Glory is one critical', async () => {
    const { play, hero, roll } = await dying();
    await play.play(blazeOfGlory('hero'));
    await expect(play.play(rest('long'))).rejects.toThrow('cannot rest');
    const setup = setupOf({ source: AGILITY });
    expect(oddsOf(play, hero(), setup, planRoll(play, hero(), setup)).critical).toBe(1);
    expect([(await roll('Hero', 1, 2)).outcome, hero().fate]).toEqual(['critical', 'dead']);
  });
});

describe('levelling', () => {
  const WIZARD = {
    className: 'Wizard',
    subclass: 'School of War',
    domain: 'Codex',
    spellcast: 'knowledge',
  };

  function level({ play, hero }, picks, more = {}) {
    const given = v.parse(levelChoicesSchema, { picks, newExperience: 'Veteran', ...more });
    const choices = { ...given, features: featuresGained(BUILT_IN, hero(), given) };
    const cards = cardsFor(BUILT_IN, nextLevel(hero(), '')).slice(0, cardsDue(choices));
    return play.play(levelUp('hero', hero().level + 1, { ...choices, cards: more.cards ?? cards }));
  }

  test('goes to 10, and can be undone', async () => {
    const at = await heroAtTable({ className: 'Guardian' });
    await level(at, ['hp', 'hp']);
    await expect(level(at, ['hp', 'stress'])).rejects.toThrow('no free slot');
    await level(at, ['traits', 'evasion'], { traits: ['strength', 'agility'] });
    await expect(
      level(at, ['traits', 'card'], { traits: ['strength', 'finesse'] }),
    ).rejects.toThrow('Strength is marked');
    await level(at, ['experiences', 'card'], { experiences: ['experience-0', 'level-2'] });
    await level(at, ['traits', 'subclass'], { traits: ['strength', 'finesse'] });
    await expect(level(at, ['multiclass'], { multiclass: WIZARD })).rejects.toThrow('no free slot');
    for (const picks of [
      ['proficiency'],
      ['stress', 'stress'],
      ['subclass', 'evasion'],
      ['proficiency'],
    ])
      await level(at, picks);
    const last = await level(at, ['hp', 'stress']);

    expect(STATS.map(at.stat)).toEqual([10, 7 + 10 + 6, 15 + 10 + 6, 4, 10, 10, 6]);
    expect([at.hero().traits.strength, at.hero().experiences.map(({ bonus }) => bonus)]).toEqual([
      4,
      [3, 2, 3, 2, 2],
    ]);
    expect(() => level(at, ['hp', 'hp'])).toThrow('already level 10');
    await at.play.play(undo(last));
    expect([at.hero().level, at.hero().hp.limit]).toEqual([9, 9]);
  });

  test('a multiclass gives a class feature, a foundation and half-level cards', async () => {
    const at = await heroAtTable({}, { level: 4 });
    await expect(
      level(at, ['multiclass'], { multiclass: WIZARD, cards: [known('card', 'Book of Exota')] }),
    ).rejects.toThrow('up to level 3');
    await level(at, ['multiclass'], {
      multiclass: WIZARD,
      cards: [known('card', 'Book of Korvax')],
    });
    const names = at.hero().features.map(({ name }) => name);
    expect(
      ['Strange Patterns', 'Battlemage', 'Not This Time'].map((name) => names.includes(name)),
    ).toEqual([true, true, false]);
    expect([at.hero().hp.limit, traitFor(at.hero(), 'spellcast')]).toEqual([7, 'knowledge']);
  });
});
