import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { readBackup } from '@/formats/backup';
import { rollsAsCsv } from '@/formats/csv';
import { parseJson } from '@/formats/text/json';
import { orRefuse, refuse, tryRule } from '@/rules/core/action/refusal';
import { byOrder } from '@/rules/core/journal/thread';
import { nameOf } from '@/rules/core/sheet/sheet';
import { notesOf, rename, saveNotes, setBinned } from '@/rules/core/table/roster';
import { daggerheart } from '@/rules/daggerheart';
import { characters } from '@/rules/daggerheart/character/character';
import { markTrack } from '@/rules/daggerheart/character/tracks';
import { tables } from '@/rules/daggerheart/gm/table';
import { sampleTable } from '@/testing/daggerheart';
import { mutationsOf } from '@/testing/mutations';
import { expectCachesToEqualRebuild, journalEntries } from '@/testing/random-play';
import { seededDice } from '@/testing/seeded';
import { commit } from './commit';
import { db } from './database';
import { allThreads, exportEverything, exportOne } from './exporting';
import { newId } from './ids';
import { latestRolls } from './queries';
import { restore, restoreAsCopy } from './restoring';
import { emptyBin, repair } from './upkeep';

let at;
beforeEach(async () => {
  at = await sampleTable();
  await at.play.play(saveNotes('mira', 'Owes the ferryman'));
  await at.roll('Mira', 2, 9, { helpers: [at.pc('Oswin')] }, { help: 3 });
  await at.play.play(markTrack('mira', 'hp', 2));
});

const opened = async (file) => orRefuse(readBackup(parseJson(await file.text())));
const everything = async () => opened((await exportEverything()).file);
const one = async (id) => opened(await exportOne(at.play.sheets, at.play.sheets.get(id)));
const wipe = () => Promise.all(db.tables.map((table) => table.clear()));
const gameState = async () => ({
  sheets: new Map((await db.sheets.toArray()).map(({ id, sheet }) => [id, sheet])),
});
const named = async (name) =>
  [...(await gameState()).sheets.values()].filter((sheet) => nameOf(sheet).startsWith(name));

test('an older backup over newer play, twice, loses and doubles nothing', async () => {
  const older = await everything();
  await at.play.play(markTrack('mira', 'hp', 1));
  expect([(await restore(older)).entries, (await restore(older)).entries]).toEqual([0, 0]);
  expect((await gameState()).sheets).toEqual(at.play.sheets);
});

test('two devices’ play merges', async () => {
  const common = await everything();
  await at.play.play(markTrack('mira', 'hp', 1));
  const first = await everything();
  await wipe();
  await restore(common);
  await at.play.play(markTrack('mira', 'hp', 2));
  await restore(first);
  expect(characters.get(await gameState(), 'mira').hp.value).toBe(5);
  await expectCachesToEqualRebuild();
});

test('a restore that fails part-way changes nothing', async () => {
  const backup = await everything();
  await wipe();
  await expect(restore(backup, () => refuse('The disk filled'))).rejects.toThrow('filled');
  expect(await db.journal.count()).toBe(0);
});

test('a copy stands beside the original, and plays apart from it', async () => {
  await restoreAsCopy(await everything());
  const [copy] = (await named('Mira')).filter(({ id }) => id !== 'mira');
  await at.play.play(markTrack(copy.id, 'hp', 1));
  expect([copy.id, 'mira'].map((id) => characters.get(at.play, id).hp.value)).toEqual([3, 2]);
  expect([nameOf(at.play.sheets.get(copy.log)), notesOf(at.play.sheets, copy.id)]).toEqual([
    'The Sunken Belfry (copy)',
    'Owes the ferryman',
  ]);
});

test('a character leaves a table complete, and with nobody’s secrets', async () => {
  const file = await one('mira');
  expect((await restore(file)).leftOut).toBe('seated');
  expect(JSON.stringify(file)).not.toMatch(/Bellringer|Iron clapper/);
  await wipe();
  await restore(file);
  expect((await restore(file)).entries).toBe(0);
  const [mira] = await named('Mira');
  expect([mira.log, mira.tracks, mira.items]).toEqual([
    mira.id,
    at.play.sheets.get('mira').tracks,
    at.play.sheets.get('mira').items,
  ]);
  expect([
    (await latestRolls(mira.id, 9)).length,
    notesOf((await gameState()).sheets, mira.id),
  ]).toEqual([1, 'Owes the ferryman']);
});

test('a table’s file does not make a character who has left vanish', async () => {
  const before = await everything();
  await at.leave('Oswin');
  const table = await one(at.table().id);
  await wipe();
  await restore(before);
  await restore(table);
  expect((await gameState()).sheets).toEqual(at.play.sheets);
});

test('erasing leaves what she did to others, and no backup revives her unasked', async () => {
  const before = await everything();
  await at.play.play(setBinned('mira', true));
  await emptyBin();
  expect((await restore(before)).leftOut).toBe('erased');
  expect(JSON.stringify(await everything())).not.toMatch(/Mira|Ferry guard|ferryman/);
  const now = await gameState();
  expect([
    tables.get(now, at.table().id).fear.value,
    characters.get(now, at.pc('Oswin').id).hope.value,
  ]).toEqual([5, 1]);
  await expectCachesToEqualRebuild();
  await restoreAsCopy(before);
  expect(await named('Mira')).toHaveLength(1);
});

test('a damaged entry is passed over, kept and exported, and a backup mends it', async () => {
  const sound = await everything();
  const row = (await db.journal.toArray()).find(({ entry }) => entry.event.title === 'Marked 2 HP');
  await db.journal.put({ ...row, entry: { ...row.entry, effects: 'garbage' } });
  expect((await everything()).damaged).toHaveLength(1);
  expect((await repair()).damaged).toBe(1);
  expect([
    characters.get(await gameState(), 'mira').hp.value,
    (await everything()).damaged.length,
  ]).toEqual([0, 1]);
  await restore(sound);
  expect((await gameState()).sheets).toEqual(at.play.sheets);
});

test('the same attempt is stored once', async () => {
  const marking = () =>
    commit(
      daggerheart,
      [markTrack('mira', 'hp', 1)],
      { throwDice: seededDice(1), newId },
      'attempt',
    );
  expect((await marking()).last).toEqual((await marking()).last);
  expect(characters.get(await gameState(), 'mira').hp.value).toBe(3);
});

test('a mutated backup is restored or refused, and never throws', async () => {
  const backup = await everything();
  const small = {
    ...backup,
    entries: backup.entries.filter(({ event }) => event.type !== 'create'),
  };
  const property = fc.asyncProperty(mutationsOf(small), async (text) => {
    const read = tryRule(() => orRefuse(readBackup(parseJson(text))));
    if (read.ok) await restoreAsCopy(read.value);
    expect({}.polluted).toBeUndefined();
  });
  await fc.assert(property, { numRuns: 250 });
});

test('a name that looks like a formula stays text in the CSV', async () => {
  await at.play.play(rename('mira', '=SUM(A1), "x"'));
  await at.roll('=SUM', 9, 2);
  const lines = rollsAsCsv(at.play.sheets, await allThreads(), () => 'now').split('\r\n');
  expect(lines[2]).toBe(
    'now,daggerheart,The Sunken Belfry,"\'=SUM(A1), ""x""",Agility roll,"Hope d12: 9; Fear d12: 2",13,with Hope,no',
  );
});

test.each([
  ['its title', (entry) => ({ ...entry, event: null })],
  ['its stamp', (entry) => ({ ...entry, stamp: 'x' })],
  ['its effects', (entry) => ({ ...entry, effects: 7 })],
])('a repair loses nobody when the entry that made them has lost %s', async (_name, spoil) => {
  const row = (await db.journal.toArray()).find(
    ({ entry }) => entry.event.final && entry.log === at.table().id,
  );
  await db.journal.put({ ...row, entry: spoil(row.entry) });
  await repair();
  expect(
    characters
      .inLog(await gameState(), at.table().id)
      .map(({ hp }) => hp.value)
      .sort(),
  ).toEqual([0, 0, 0, 2]);
  await expectCachesToEqualRebuild();
});

test('erasing a namesake leaves the other alone', async () => {
  const before = await everything();
  await restoreAsCopy(before);
  const [copy] = (await named('Mira')).filter(({ id }) => id !== 'mira');
  await at.play.play(setBinned(copy.id, true));
  await emptyBin();
  expect((await everything()).entries).toEqual(expect.arrayContaining(before.entries));
});

test('a later export of a seated character merges with an earlier one', async () => {
  const earlier = await one('mira');
  await at.play.play(markTrack('mira', 'hp', 1));
  const later = await one('mira');
  await wipe();
  for (const file of [later, earlier]) await restore(file);
  expect((await named('Mira')).map(({ tracks }) => tracks.hp.value)).toEqual([3]);
});

test('a good backup mends a damaged entry at once', async () => {
  const sound = await everything();
  const row = (await db.journal.toArray()).find(({ entry }) => entry.event.title === 'Marked 2 HP');
  await db.journal.put({ ...row, entry: { id: row.entry.id } });
  expect((await restore(sound)).entries).toBe(1);
  await expectCachesToEqualRebuild();
});

test('erasing a character named Hope leaves other people’s dice as they were', async () => {
  const { play, roll, pc } = await sampleTable();
  const oswin = pc('Oswin').id;
  await play.play(rename(oswin, 'Hope'));
  const own = await roll('Mira', 9, 2);
  await roll('Mira', 9, 3, { helpers: [{ id: oswin, name: 'Hope' }] }, { help: 2 });
  await play.play(setBinned(oswin, true));
  await emptyBin();

  const rolls = (await allThreads()).sort(byOrder).flatMap((thread) => thread.rolls);
  expect(rolls[0]).toEqual(own);
  expect([rolls[1].verdict, rolls[1].terms[0].label]).toEqual(['with Hope', 'Hope']);
  expect(JSON.stringify(await journalEntries())).not.toContain('Oswin Vale');
});
