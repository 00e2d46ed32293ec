import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { formulaOf } from '@/rules/core/dice/notation';
import { reissued } from '@/rules/core/journal/copying';
import { withoutMove } from '@/rules/core/journal/entry';
import { rebuild } from '@/rules/core/journal/fold';
import { times } from '@/rules/core/numbers';
import { boxes } from '@/rules/core/sheet/sheet';
import { UndoNeedsMore } from '@/rules/core/undo/reconcile';
import { restatedIn } from '@/rules/core/undo/restate';
import { redo, takeBack, undo } from '@/rules/core/undo/undo';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { cardsFor, featuresGained } from '@/rules/daggerheart/catalogue/creation';
import { gainFeature } from '@/rules/daggerheart/character/cards';
import { gainArmor, wearArmor } from '@/rules/daggerheart/character/gear';
import { levelChoicesSchema, levelUp, nextLevel } from '@/rules/daggerheart/character/levelling';
import { FELINE_INSTINCTS, saving } from '@/rules/daggerheart/character/save-character';
import { adjustFear, adjustHope, markTrack } from '@/rules/daggerheart/character/tracks';
import { avoidDeath } from '@/rules/daggerheart/harm/death';
import { takeDamage } from '@/rules/daggerheart/harm/harm';
import { addDualityBonus } from '@/rules/daggerheart/roll/duality-roll';
import { lens } from '@/rules/lens';
import { rollFoeDamage, sufferDamage } from '@/rules/lens/attacks';
import { damageRolls } from '@/rules/lens/attempts';
import { rollChallenge } from '@/rules/lens/challenge';
import { characters as lensCharacters } from '@/rules/lens/character';
import { foeSheets } from '@/rules/lens/foe';
import { PLAIN_BLOW, takeDamage as takeBlow } from '@/rules/lens/harm';
import { setupOf as lensSetup } from '@/rules/lens/plan';
import { sampleParty as lensParty } from '@/rules/lens/sample';
import { nextRound } from '@/rules/lens/skirmish';
import { witchgates } from '@/rules/witchgates';
import { characters as witches } from '@/rules/witchgates/character/character';
import { takeHarm } from '@/rules/witchgates/character/harm';
import { markMerit } from '@/rules/witchgates/character/merits';
import { flashBack, totalNotches } from '@/rules/witchgates/character/miss-fortune';
import { rollCheck } from '@/rules/witchgates/check/check';
import { applyExpertTool, choose, moveNotch, takeTrouble } from '@/rules/witchgates/check/choices';
import { goalOf } from '@/rules/witchgates/check/goal';
import { setupOf as checkSetup } from '@/rules/witchgates/check/setup';
import { heroAtTable, known } from '@/testing/campaign';
import { lastStanding, Playtest } from '@/testing/playtest';
import { journalEntries } from '@/testing/random-play';
import { sampleAt } from '@/testing/sample';
import { seededDice } from '@/testing/seeded';
import { append } from './append';
import { db } from './database';
import { newId } from './ids';
import { write } from './writing';

/** The undo must ask. Resolves to the titles of the moves that it names, and to its thread once agreed. */
async function undoAsking(play, thread) {
  const question = await play.play(undo(thread)).then(
    () => null,
    (error) => error,
  );
  expect(question).toBeInstanceOf(UndoNeedsMore);
  return {
    named: question.later.map(({ title }) => title),
    undone: await play.play(undo(thread, question.later)),
  };
}

async function playAll(play, moves, faces) {
  const threads = [];
  for (const move of moves) threads.push(await play.play(move, faces));
  return threads;
}

describe('The Lens', () => {
  const start = (sheet) =>
    Playtest.start(lens, [
      lensCharacters.create(
        { id: 'pc', log: 'pc' },
        lensCharacters.values({ name: 'Ada', ...sheet }),
      ),
    ]);

  test('without the first of three blows, the others land on BODY and none becomes VOID', async () => {
    const play = await start({ gear: [{ id: 'coat', name: 'Coat', soak: 2 }] });
    const pools = () => ['body', 'void'].map((pool) => lensCharacters.get(play, 'pc')[pool].value);
    const [first] = await playAll(
      play,
      [13, 6, 5].map((amount) => takeBlow('pc', { ...PLAIN_BLOW, amount })),
    );
    expect(pools()).toEqual([0, 3]);
    const undone = await play.play(undo(first));
    expect(pools()).toEqual([5, 0]);
    await play.play(redo(undone));
    expect(pools()).toEqual([0, 3]);
  });

  test('a round’s Momentum is refilled to the same figure, whatever is undone before it', async () => {
    const play = await start({});
    await play.play(rollChallenge('pc', lensSetup({ purpose: 'initiative', target: 6 })), {
      talent: 1,
    });
    const defending = lensSetup({ purpose: 'defence', target: 6, incoming: formulaOf(1, 6) });
    const defence = await play.play(rollChallenge('pc', defending), { talent: 1 });
    const damage = await play.play(sufferDamage(defence.rolls[0]), { damage: 4 });
    await playAll(play, [nextRound('pc'), undo(damage), undo(defence)]);
    expect(lensCharacters.get(play, 'pc').momentum).toEqual({ value: 2, limit: 3 });
  });

  test('a blow after a damage roll is worked out again when that roll is changed', async () => {
    const at = await sampleAt(lens, lensParty);
    const foe = at.get(foeSheets, 'The Tollwright');
    const { id, body } = at.get(lensCharacters, 'Isaveth');
    const {
      rolls: [rolled],
      attempts: [attempt],
    } = await at.play.play(
      rollFoeDamage(foe.id, foe.attacks[0].id, [{ id, name: 'Isaveth' }]),
      seededDice(1),
    );
    const [addBonus] = damageRolls.moves;
    await playAll(at.play, [
      addBonus(rolled, '+40'),
      lens.answers.choose(attempt, id, {}, true),
      takeBlow(id, { ...PLAIN_BLOW, soaks: false, amount: 5 }),
      addBonus(rolled, '-99'),
    ]);
    expect(at.get(lensCharacters, 'Isaveth')).toMatchObject({
      body: { value: body.value - 5 },
      void: { value: 0 },
    });
  });
});

describe('Witchgates', () => {
  const start = (merit) =>
    Playtest.start(witchgates, [
      witches.create(
        { id: 'pc', log: 'pc' },
        witches.values({
          name: 'Ada',
          merits: [{ id: 'merit', name: 'Coat', ...merit }],
          esoterics: [
            { id: 'ash', name: 'Ash' },
            { id: 'fog', name: 'Fog' },
          ],
        }),
      ),
    ]);
  const marks = (play) => witches.get(play, 'pc').merits[0]?.marks;
  const blow = (trouble) => ({
    trouble,
    type: 'cold',
    merit: 'merit',
    diverted: false,
    burns: false,
    shield: null,
  });
  const check = (goal) => rollCheck('pc', checkSetup({ otherDice: 1 }), goalOf(goal));

  test('harm that was cut short by a full track lands in full', async () => {
    const play = await start({ marks: { value: 1, limit: 5 } });
    const [first] = await playAll(play, [
      takeHarm('pc', blow('major')),
      takeHarm('pc', blow('high')),
    ]);
    await play.play(undo(first));
    expect(marks(play)).toEqual({ value: 3, limit: 5 });
  });

  test('a temporary merit that was used up comes back', async () => {
    const play = await start({ kind: 'temporary', marks: boxes(3) });
    const [, second] = await playAll(
      play,
      times(3, () => markMerit('pc', 'merit', 1)),
    );
    expect(marks(play)).toBeUndefined();
    await play.play(undo(second));
    expect(marks(play)).toEqual({ value: 2, limit: 3 });
  });

  test('harm from a craft glance can be taken before its choice', async () => {
    const play = await start({});
    const roll = await play.roll(check({ type: 'craft', esoterics: ['ash', 'fog'] }), { pool: 4 });
    await playAll(play, [takeTrouble(roll, blow('medium')), choose(roll, { type: 'fewer-uses' })]);
    expect(witches.get(play, 'pc').merits.map((merit) => merit.marks)).toEqual([
      { value: 1, limit: 5 },
      boxes(3),
    ]);
    expect((await play.roll(check({ type: 'act' }), { pool: 6 })).outcome).toBe('hit');
  });

  test('harm from a miss can be taken before its notch is moved', async () => {
    const play = await start({});
    const roll = await play.roll(check({ type: 'act' }), { pool: 1 });
    await playAll(play, [takeTrouble(roll, blow('medium')), moveNotch(roll, 'resolve')]);
    const pc = witches.get(play, 'pc');
    expect([marks(play).value, pc.resolveNotches.value, totalNotches(pc)]).toEqual([1, 1, 1]);
  });

  test('an Expert Tool that makes it a hit takes the glance’s harm back, for as long as it stands', async () => {
    const play = await start({ benefits: ['expert-tool'] });
    const roll = await play.roll(check({ type: 'act' }), { pool: 4 });
    const [, changed] = await playAll(play, [
      takeTrouble(roll, blow('medium')),
      applyExpertTool(roll, 'merit'),
    ]);
    expect(marks(play).value).toBe(0);
    await play.play(takeBack(changed));
    expect(marks(play).value).toBe(1);
  });

  test('an old notch comes back alone under ten unrelated moves', async () => {
    const play = await start({ marks: boxes(12) });
    await play.play(adjustTrack(witches, 'pc', 'resolveNotches', 1));
    const spent = await play.play(flashBack('pc', '', { notch: 'resolve' }));
    await playAll(
      play,
      times(10, (at) => (at % 2 ? markMerit('pc', 'merit', 1) : check({ type: 'act' }))),
      { pool: 6 },
    );
    await play.play(undo(spent));
    expect([witches.get(play, 'pc').resolveNotches.value, marks(play).value]).toEqual([1, 5]);
  });
});

describe('Daggerheart', () => {
  let play, hero, table, pc, roll;
  beforeEach(async () => {
    ({ play, hero, table, pc, roll } = await heroAtTable({
      className: 'Guardian',
      subclass: 'Stalwart',
      ancestry: 'Elf',
    }));
  });

  function levelling(picks, { card = 0, ...more } = {}) {
    const next = nextLevel(hero(), 'Travelled');
    const chosen = v.parse(levelChoicesSchema, { picks, newExperience: 'Travelled', ...more });
    const choices = { ...chosen, features: featuresGained(BUILT_IN, hero(), chosen) };
    return levelUp('hero', next.level, { ...choices, cards: [cardsFor(BUILT_IN, next)[card]] });
  }

  test.each([
    [5, ['Reached level 6']],
    [3, ['Reached level 4', 'Reached level 5', 'Reached level 6']],
  ])(
    'at level 6, undoing level %i takes the later levels too, and Redo brings all back',
    async (level, later) => {
      const multiclass = { className: 'Bard', subclass: 'Wordsmith', domain: 'Grace' };
      const plans = [
        [['hp', 'stress']],
        [['hp', 'stress']],
        [['evasion', 'traits'], { traits: ['agility', 'finesse'] }],
        [['multiclass'], { multiclass }],
        [['hp', 'stress']],
      ];
      const [threads, sheets] = [{}, { 1: hero() }];
      for (const plan of plans) {
        const thread = await play.play(levelling(...plan));
        threads[hero().level] = thread;
        sheets[hero().level] = hero();
      }
      const { named, undone } = await undoAsking(play, threads[level]);
      expect([named, hero()]).toEqual([later, sheets[level - 1]]);
      await play.play(redo(undone));
      expect(hero()).toEqual(sheets[6]);
    },
  );

  test('a level that has been taken again cannot be redone', async () => {
    const undone = await play.play(undo(await play.play(levelling(['hp', 'stress']))));
    await play.play(levelling(['evasion', 'hp'], { card: 1 }));
    const sheet = hero();
    await expect(play.play(redo(undone))).rejects.toThrow('“Reached level 2” (Hero) came later');
    expect(hero()).toEqual(sheet);
  });

  test('without the middle of three armors, the last is the only one worn', async () => {
    const names = ['Leather Armor', 'Chainmail Armor', 'Gambeson Armor'];
    await play.play(names.map((name) => gainArmor('hero', known('armor', name))));
    const wearing = names.map((name) =>
      wearArmor('hero', hero().armors.findLast((each) => each.name === name).id),
    );
    const [, chainmail] = await playAll(play, wearing);
    await play.play(undo(chainmail));
    expect(
      hero()
        .armors.filter(({ equipped }) => equipped)
        .map(({ name }) => name),
    ).toEqual(['Gambeson Armor']);
  });

  test('a death move goes with the hit that called for it', async () => {
    await play.play(markTrack('hero', 'hp', hero().hp.limit - 1));
    const sheet = hero();
    const hit = await play.play(takeDamage('hero', { amount: 1, type: 'physical' }));
    await play.play(avoidDeath('hero'), { hope: 1 });
    expect([hero().fate, hero().scars]).toEqual(['unconscious', 1]);
    expect([(await undoAsking(play, hit)).named, hero()]).toEqual([['Avoid Death'], sheet]);
  });

  test('an old Fear and an old Hope come back alone under ten unrelated moves', async () => {
    const spent = await playAll(play, [adjustFear(table().id, -1), adjustHope('hero', -1)]);
    for (let turn = 0; turn < 5; turn++) {
      await play.play(markTrack('hero', 'stress', 1));
      await roll('Hero', 2, 9, { source: { type: 'trait', trait: 'presence' } });
    }
    const before = (await journalEntries()).length;
    await playAll(
      play,
      spent.map((thread) => undo(thread)),
    );
    expect([table().fear.value, hero().hope.value, hero().stress.value]).toEqual([9, 6, 5]);
    expect(await journalEntries()).toHaveLength(before + 2);
  });

  test('a roll that a move kept is open again once that move is undone', async () => {
    await play.play(gainFeature('mira', FELINE_INSTINCTS));
    await roll('Mira', 9, 2);
    const marked = await play.play(markTrack('mira', 'hp', 1));
    expect(pc('Mira').hope.value).toBe(4);
    await play.play(undo(marked));
    expect([pc('Mira').hope.value, (await lastStanding('mira')).rolls[0].awaits]).toEqual([
      3,
      'option',
    ]);
  });

  test('an edit keeps only what was typed when the level under it is undone', async () => {
    const { traits } = hero();
    const level = await play.play(
      levelling(['evasion', 'traits'], { traits: ['agility', 'finesse'] }),
    );
    await play.play(
      saving.edit('hero', hero(), { ...hero(), traits: { ...hero().traits, presence: 3 } }),
    );
    await play.play(undo(level));
    expect(hero().traits).toEqual({ ...traits, presence: 3 });
  });

  describe('moves that were stored with no record', () => {
    async function forget() {
      const entries = (await journalEntries()).map(withoutMove);
      await Promise.all(db.tables.map((each) => each.clear()));
      await write(() => append(entries));
    }

    test('are asked about if they may have read what is undone, and not otherwise', async () => {
      const [hit, , , fear] = await playAll(play, [
        markTrack('hero', 'hp', 1),
        markTrack('hero', 'stress', 1),
        markTrack('mira', 'hp', 1),
        adjustFear(table().id, 1),
        adjustFear(table().id, 2),
      ]);
      await forget();
      await play.play(undo(fear));
      const { named, undone } = await undoAsking(play, hit);
      expect([named, table().fear.value, hero().stress.value]).toEqual([['Marked 1 Stress'], 6, 0]);
      await play.play(redo(undone));
      expect([hero().hp.value, hero().stress.value]).toEqual([1, 1]);
    });

    test('cannot be redone once what they stood on has been undone', async () => {
      const second = await play.play(levelling(['hp', 'stress']));
      const third = await play.play(levelling(['hp', 'stress']));
      await forget();
      const [undone] = await playAll(play, [undo(third), undo(second)]);
      await expect(play.play(redo(undone))).rejects.toThrow('“Reached level 3”');
    });

    test('can still be changed, whatever has been undone since', async () => {
      const thrown = await roll('Hero', 6, 2, { aim: { difficulties: [20] } });
      await play.play(undo(await play.play(adjustFear(table().id, 1))));
      await forget();
      expect((await play.roll(addDualityBonus(thrown, '+20'))).outcome).toBe('success-hope');
    });

    test('include one whose record is damaged', async () => {
      const [first] = await playAll(play, [
        markTrack('hero', 'hp', 1),
        markTrack('hero', 'stress', 1),
      ]);
      await db.journal
        .toCollection()
        .modify(({ entry }) => void (entry.move &&= { ...entry.move, args: [{}, null] }));
      expect((await undoAsking(play, first)).named).toEqual(['Marked 1 Stress']);
    });
  });

  test('a backup, and a copy of it, keep restated moves in their places', async () => {
    const [first] = await playAll(play, [
      markTrack('hero', 'stress', 1),
      markTrack('hero', 'stress', 6),
      markTrack('hero', 'hp', 1),
    ]);
    await play.play(undo(first));
    const entries = await journalEntries();
    expect(restatedIn(entries)).toHaveLength(1);
    const contents = (journal) =>
      [...rebuild(journal).values()].map(({ tracks, items }) => [tracks, items.length]);
    expect(contents(reissued(JSON.parse(JSON.stringify(entries)), newId))).toEqual(
      contents(entries),
    );
  });
});
