import { beforeEach, describe, expect, test } from 'vitest';
import { duplicate, notesOf, saveNotes, setBinned } from '@/rules/core/table/roster';
import { redo, takeBack, undo } from '@/rules/core/undo/undo';
import { daggerheart } from '@/rules/daggerheart';
import { adjustFear, adjustHope } from '@/rules/daggerheart/character/tracks';
import { addCountdown } from '@/rules/daggerheart/gm/countdowns';
import { addDualityBonus, callDuality } from '@/rules/daggerheart/roll/duality-roll';
import { goOnToDamage } from '@/rules/daggerheart/roll/next-steps';
import { sampleTable } from '@/testing/daggerheart';
import { lastStanding } from '@/testing/playtest';
import { expectCachesToEqualRebuild, journalEntries } from '@/testing/random-play';
import { append } from './append';
import { CHECKPOINT_INTERVAL } from './checkpoint-interval';
import { commit } from './commit';
import { db } from './database';
import { newId } from './ids';

let play, pc, foe, table, roll, leave;
beforeEach(async () => ({ play, pc, foe, table, roll, leave } = await sampleTable()));

const last = () => lastStanding(table().id);

test('a refusal anywhere in a commit changes nothing', async () => {
  const before = await journalEntries();
  await expect(play.play([adjustHope('mira', -1), adjustHope('mira', -3)])).rejects.toThrow(
    'only 2 Hope',
  );
  expect(await journalEntries()).toEqual(before);
});

test('commits at the same moment cannot spend the same Hope', async () => {
  const results = await Promise.allSettled([1, 2].map(() => play.play(adjustHope('mira', -2))));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
});

test('a snapshot is not played on once anything has been written since', async () => {
  const snapshot = {
    sheets: play.sheets,
    rows: new Map((await db.sheets.toArray()).map((row) => [row.id, row])),
    revision: (await db.meta.get('ledger')).revision,
  };
  const spend = (...amounts) =>
    commit(
      daggerheart,
      amounts.map((by) => adjustHope('mira', -by)),
      { newId },
      undefined,
      snapshot,
    );
  await expect(spend(2, 2)).rejects.toThrow('only 1 Hope');
  await spend(2);
  await expect(spend(2)).rejects.toThrow('only 1 Hope');
});

test('a sheet that a newer version has written to is read-only', async () => {
  await play.play(adjustHope('mira', 1));
  const known = (await journalEntries()).find(({ event }) => event.type === 'track');
  const newer = { ...known, id: 'newer', thread: 'newer', stamp: known.stamp + 1, format: 2 };
  await db.transaction('rw', db.tables, async () => append([newer]));
  await expect(play.play(adjustHope('mira', 1))).rejects.toThrow('newer Tableside');
  expect((await db.journal.get('newer')).entry).toEqual(newer);
});

test('notes and an adversary’s numbers stay out of the table’s shared log', async () => {
  await play.play(saveNotes('mira', 'I am the heir'));
  await roll('Mira', 9, 3, {
    source: { type: 'weapon', id: pc('Mira').weapons[0].id },
    aim: { foes: [foe('Drowned')] },
  });
  const shared = JSON.stringify((await journalEntries()).filter(({ log }) => log === table().log));
  expect(shared).toContain('"text":"Hit"');
  expect(shared).not.toMatch(/heir|Iron clapper|"difficulty":14|against 14/);
});

test('a duplicate is a character of its own, notes and all', async () => {
  await play.play(saveNotes('mira', 'Owes Oswin'));
  const { actor } = await play.play(duplicate('mira'));
  await play.play(adjustHope(actor, 2));
  expect([pc('Mira Thorne (copy)').hope.value, play.sheets.get('mira').tracks.hope.value]).toEqual([
    5, 3,
  ]);
  expect(notesOf(play.sheets, actor)).toBe('Owes Oswin');
});

describe('undo', () => {
  test('voids a roll’s cost and payout together, and redo restores them', async () => {
    await roll('Mira', 2, 9, { experiences: [pc('Mira').experiences[0].id] });
    const figures = () => [
      pc('Mira').hope.value,
      table().fear.value,
      table().countdowns[0].left.value,
    ];
    const undone = await play.play(undo(await last()));
    expect([undone.undone, undone.rolls[0].total, ...figures()]).toEqual([true, 15, 3, 4, 8]);
    await play.play(redo(undone));
    expect(figures()).toEqual([2, 5, 7]);
  });

  test('of a gain that was lost at the cap takes nothing', async () => {
    await play.play(adjustHope('mira', 3));
    await roll('Mira', 9, 2);
    await play.play(undo(await last()));
    expect(pc('Mira').hope.value).toBe(6);
  });

  test('names the later action that spent what it gave', async () => {
    const gain = await play.play(adjustHope('mira', 1));
    await play.play(adjustHope('mira', -4));
    await expect(play.play(undo(gain))).rejects.toThrow('“Spent 4 Hope” (Mira Thorne) came later');
  });

  test('works out again a later roll that ticked what it made', async () => {
    const made = await play.play(addCountdown(table().id, 'Doom', 'standard', '4'));
    await roll('Mira', 9, 2);
    await play.play(undo(made));
    expect([table().countdowns.length, pc('Mira').hope.value]).toEqual([1, 4]);
    expect(JSON.stringify((await last()).changes)).not.toContain('Doom');
  });

  test('keeps an attack and its damage in step', async () => {
    const attack = await roll('Mira', 9, 2, {
      source: { type: 'weapon', id: pc('Mira').weapons[0].id },
    });
    const attackThread = await last();
    const damage = await play.play(goOnToDamage(attack), { damage: 4 });
    await expect(play.play(undo(attackThread))).rejects.toThrow('“Longsword damage”');
    await play.play([undo(damage), undo(attackThread)]);
    await expect(play.play(redo(damage))).rejects.toThrow('removed or undone');
  });

  test('reaches past a change of seat', async () => {
    const gain = await play.play(adjustHope('mira', 1));
    await leave('Mira');
    await play.play(undo(gain));
    expect([pc('Mira').log, pc('Mira').hope.value]).toEqual(['mira', 3]);
  });

  test('brings a deleted character back, and never takes a new one away', async () => {
    await expect(play.play(undo(await last()))).rejects.toThrow('cannot be undone');
    await play.play(undo(await play.play(setBinned('mira', true))));
    expect(pc('Mira').hope.value).toBe(3);
  });

  test('of an old action refolds across checkpoints', async () => {
    const gain = await play.play(adjustFear(table().id, 1));
    for (let turn = 0; turn < CHECKPOINT_INTERVAL * 2 + 2; turn++)
      await play.play(adjustFear(table().id, turn % 2 ? -1 : 1));
    await play.play(undo(gain));
    await play.play(undo(await last()));
    expect(table().fear.value).toBe(5);
    await expectCachesToEqualRebuild();
  });

  test('cannot be redone once its cost is out of reach', async () => {
    const undone = await play.play(undo(await play.play(adjustHope('mira', -3))));
    await play.play(adjustHope('mira', -1));
    await expect(play.play(redo(undone))).rejects.toThrow('“Spent 1 Hope”');
  });
});

describe('changing a settled roll', () => {
  test('replaces its payout, and undo takes back every version', async () => {
    await play.play(addCountdown(table().id, 'Escape', 'progress', '6'));
    const ticks = () => table().countdowns.map(({ left }) => left.value);
    const thrown = await roll('Mira', 6, 2, { aim: { difficulties: [12] } });
    expect([thrown.outcome, ...ticks()]).toEqual(['failure-hope', 7, 6]);
    const changed = await play.roll(addDualityBonus(thrown, '+2'));
    expect([changed.outcome, pc('Mira').hope.value, ...ticks()]).toEqual(['success-hope', 4, 7, 4]);
    await play.play(addDualityBonus(thrown, '−1d4'), { 'late-subtracted': 1 });
    expect(ticks()).toEqual([7, 6]);
    await play.play(undo(await last()));
    expect([pc('Mira').hope.value, ...ticks()]).toEqual([3, 8, 6]);
  });

  test('makes it the last action again, and its last step can be taken back alone', async () => {
    const thrown = await roll('Mira', 2, 6, { aim: { difficulties: [12] } });
    await play.play([
      addDualityBonus(thrown, '+2'),
      adjustFear(table().id, 1),
      addDualityBonus(thrown, '-9'),
    ]);
    expect((await play.roll(takeBack(await last()))).outcome).toBe('success-fear');
    expect((await play.roll(takeBack(await last()))).total).toBe(10);
    await expect(play.play(takeBack(await last()))).rejects.toThrow('no step');
    expect(table().fear.value).toBe(6);
  });

  test('leaves alone Hope that has been spent since', async () => {
    const thrown = await roll('Mira', 6, 2);
    await play.play(adjustHope('mira', -4));
    expect((await play.roll(callDuality(thrown, false))).outcome).toBe('failure-hope');
    expect([pc('Mira').hope.value, table().spotlight]).toEqual([0, 'gm']);
  });
});
