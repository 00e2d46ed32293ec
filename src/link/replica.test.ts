import { Dexie } from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import * as v from 'valibot';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { emptyBackup } from '@/formats/backup';
import { unique } from '@/rules/core/collections';
import { typedDice } from '@/rules/core/dice/dice';
import { inOrder } from '@/rules/core/journal/entry';
import { rebuild } from '@/rules/core/journal/fold';
import { liveAcross } from '@/rules/core/journal/liveness';
import { latestRollOf } from '@/rules/core/journal/thread';
import { MAX_ENTRY_BYTES } from '@/rules/core/link/entry-size';
import { toldTheGm } from '@/rules/core/link/sharing';
import { times } from '@/rules/core/numbers';
import { privateLog, roomOn } from '@/rules/core/sheet/sheet';
import {
  giveUp,
  rename,
  saveNotes,
  setBinned,
  setPortrait,
  takeSeat,
} from '@/rules/core/table/roster';
import { restatedIn } from '@/rules/core/undo/restate';
import { redo, undo } from '@/rules/core/undo/undo';
import { daggerheart } from '@/rules/daggerheart';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { cardsFor } from '@/rules/daggerheart/catalogue/creation';
import { sampleParty } from '@/rules/daggerheart/catalogue/sample';
import { characters } from '@/rules/daggerheart/character/character';
import { levelChoicesSchema, levelUp, nextLevel } from '@/rules/daggerheart/character/levelling';
import { saving } from '@/rules/daggerheart/character/save-character';
import { adjustFear, adjustHope, markTrack } from '@/rules/daggerheart/character/tracks';
import { foes } from '@/rules/daggerheart/foes/adversary';
import { tables } from '@/rules/daggerheart/gm/table';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { addDualityBonus } from '@/rules/daggerheart/roll/duality-roll';
import { goOnToDamage } from '@/rules/daggerheart/roll/next-steps';
import { setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { newId } from '@/storage/ids';
import { seededDice, seededUint32 } from '@/testing/seeded';
import { cipherFor, newKey } from './keys';

const KEY = newKey();
const MINUTE = 60_000;
const PRESENCE = setupOf({ source: { type: 'trait', trait: 'presence' } });

afterEach(() => vi.restoreAllMocks());

/** The real storage and replica, on a database and a clock of its own. */
async function newDevice(skew = 0) {
  vi.resetModules();
  Dexie.dependencies.indexedDB = new IDBFactory();
  const [{ db }, { commit }, { Replica }, queries] = await Promise.all([
    import('@/storage/database'),
    import('@/storage/commit'),
    import('./replica'),
    import('@/storage/queries'),
  ]);
  const { Refusal } = await import('@/rules/core/action/refusal');
  const device = { db, queries, doc: new Y.Doc(), problems: [], replica: null, Refusal, skew };
  device.entries = async () => (await db.journal.toArray()).map((row) => row.entry);
  device.gameState = async () => ({
    sheets: new Map((await db.sheets.toArray()).map(({ id, sheet }) => [id, sheet])),
  });
  const { restore } = await import('@/storage/restoring');
  device.restore = (entries) => restore({ ...emptyBackup(''), entries });
  device.emptyBin = (await import('@/storage/upkeep')).emptyBin;
  device.unpaid = async () =>
    (await db.sheets.toArray()).flatMap(({ clashes }) => clashes.map(({ thread }) => thread));
  device.play = async (actions, dice = seededDice(1)) => {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(new Date().getTime() + device.skew);
    const { last: thread } = await commit(daggerheart, [actions].flat(), {
      throwDice: dice,
      newId,
    }).finally(() => clock.mockRestore());
    device.replica?.add(await device.entries());
    await device.replica?.flushed();
    return thread;
  };
  device.link = async (table, key = KEY) => {
    device.replica?.close();
    device.doc = new Y.Doc();
    const events = {
      onArrival: () => undefined,
      onProgress: (done) => device.onProgress?.(done),
      onProblem: (problem) => device.problems.push(problem),
    };
    device.replica = new Replica(
      device.doc,
      { table, game: 'daggerheart' },
      await cipherFor(key),
      events,
    );
    onTestFinished(device.replica.close);
    await device.replica.settled();
  };
  return device;
}

/** Joins two devices as a relay would, and gives the means to cut them off. `wire` counts the bytes. */
function connect(devices, wire = { bytes: 0 }) {
  const pass = (update, to) => {
    wire.bytes += update.length;
    Y.applyUpdate(to.doc, update, 'wire');
  };
  const stops = devices.map((from) => {
    const others = devices.filter((device) => device !== from);
    for (const to of others) pass(Y.encodeStateAsUpdate(from.doc, Y.encodeStateVector(to.doc)), to);
    const onUpdate = (update, origin) =>
      origin !== 'wire' && others.forEach((to) => pass(update, to));
    from.doc.on('update', onUpdate);
    return () => {
      from.doc.off('update', onUpdate);
      from.replica.lose(others.map(({ doc }) => doc.clientID));
    };
  });
  for (const { replica } of devices) replica.open();
  return () => stops.forEach((stop) => stop());
}

async function untilQuiet(devices, wire) {
  for (let before = -1; before !== wire.bytes;) {
    before = wire.bytes;
    for (let round = 0; round < 2; round++)
      for (const { replica } of devices) await replica.settled();
  }
}

/** The devices meet, catch up and part. Resolves to the bytes that passed. */
async function sync(...devices) {
  const wire = { bytes: 0 };
  const cut = connect(unique(devices), wire);
  await untilQuiet(devices, wire);
  cut();
  return wire.bytes;
}

async function linkedTable(skews = [0]) {
  const gm = await newDevice();
  await gm.play(sampleParty('mira'));
  const table = (await gm.gameState()).sheets.get('mira').log;
  const players = [];
  for (const skew of skews) players.push(await newDevice(skew));
  for (const device of [gm, ...players]) await device.link(table);
  await sync(gm, ...players);
  return { gm, players, player: players[0], table };
}

describe('a portrait', () => {
  const image = 'data:image/jpeg;base64,AAAA';
  const picturesOn = (device) => device.db.portraits.toArray();

  async function choosePortrait(device) {
    await device.db.portraits.bulkPut([
      { id: 'face', image },
      { id: 'of another table', image },
    ]);
    await device.play(setPortrait('mira', 'face'));
  }

  test('reaches a connected device, and no other picture does', async () => {
    const { gm, player } = await linkedTable();
    const wire = { bytes: 0 };
    connect([gm, player], wire);
    await untilQuiet([gm, player], wire);
    await choosePortrait(player);
    await untilQuiet([gm, player], wire);
    expect(await picturesOn(gm)).toEqual([{ id: 'face', image }]);
  });

  test('is passed on to a device that never meets its owner', async () => {
    const { gm, players } = await linkedTable([0, 0]);
    await choosePortrait(players[0]);
    await sync(gm, players[0]);
    await sync(gm, players[1]);
    expect(await picturesOn(players[1])).toEqual([{ id: 'face', image }]);
  });
});

const fearOn = async (device, table) => tables.get(await device.gameState(), table).fear.value;

test.each([1, 2, 3])(
  'six devices converge through cuts, erasing, undo and skewed clocks: seed %i',
  async (seed) => {
    const { gm, players, table } = await linkedTable(
      [-10, 10, -5, 5, 0].map((minutes) => minutes * MINUTE),
    );
    const devices = [gm, ...players];
    const next = seededUint32(seed);
    const pick = (options) => options[next() % options.length];
    const dice = seededDice(seed);
    let cut = connect(devices.slice(0, 2));
    for (let turn = 0; turn < 120; turn++) {
      const device = pick(devices);
      const { id } = pick(
        [...(await device.gameState()).sheets.values()].filter(({ kind }) => kind === 'character'),
      );
      const thread = pick(await device.queries.historyPage(table, 4));
      const move = pick([
        rollDuality(id, PRESENCE),
        adjustHope(id, -2),
        adjustFear(table, pick([-3, 1])),
        markTrack(id, 'stress', 1),
        pick([
          setBinned(id, true),
          giveUp(id),
          setBinned(id, false),
          setBinned(id, false),
          rename(id, 'Hope'),
        ]),
        (thread.undone ? redo : undo)(thread),
      ]);
      await device.play(move, dice).catch((error) => expect(error.name).toBe('Refusal'));

      // Cut off at any moment, even halfway through a message or a backlog.
      if (next() % 4 > 0) continue;
      cut();
      cut = connect(unique([pick(devices), pick(devices), pick(devices)]));
    }
    cut();
    await sync(...devices);
    const shared = (await gm.entries()).filter(({ log }) => log === table);
    expect(shared.length).toBeGreaterThan(60);
    for (const device of devices) {
      expect(
        new Map([...(await device.gameState()).sheets].filter(([, { log }]) => log === table)),
      ).toEqual(rebuild(shared));
      expect([await device.unpaid(), device.problems]).toEqual([await gm.unpaid(), []]);
    }
  },
);

test('the same Hope spent twice is clamped, and flagged', async () => {
  const { gm, player } = await linkedTable([MINUTE]);
  await gm.play(adjustHope('mira', -2));
  const second = await player.play(adjustHope('mira', -3));
  await sync(gm, player);
  expect([characters.get(await gm.gameState(), 'mira').hope.value, await gm.unpaid()]).toEqual([
    0,
    [second.id],
  ]);
});

test('Fear that was told by voice counts once, even if the roll is changed later', async () => {
  const { gm, player, table } = await linkedTable();
  const roll = latestRollOf(await player.play(rollDuality('mira', PRESENCE), typedDice([2, 9])));
  await player.play(
    toldTheGm((await player.entries()).find(({ once }) => once?.endsWith('resources'))),
  );
  await gm.play(adjustFear(table, 1));
  await player.play(addDualityBonus(roll, '+1'));
  await sync(gm, player);
  expect([await fearOn(gm, table), await fearOn(player, table)]).toEqual([5, 5]);
});

test('secrets stay with the GM, and a player’s undo reaches them there', async () => {
  const { gm, player, table } = await linkedTable();
  const foe = async () => foes.at(await gm.gameState(), table)[0];
  const setup = setupOf({
    source: { type: 'unarmed', trait: 'strength' },
    aim: { foes: [await foe()] },
  });
  const attack = await gm.play(rollDuality('mira', setup), typedDice([12, 11]));
  const [roll] = attack.rolls;
  const damage = await gm.play(goOnToDamage(roll));
  await gm.play(saveNotes(table, 'The ferryman did it'));
  await sync(gm, player);
  expect(JSON.stringify(await player.entries())).not.toMatch(
    /Iron clapper|ferryman|Candle Imp|against 14/,
  );

  await player.play(undo(damage));
  await sync(gm, player);
  expect((await foe()).hp.value).toBe(0);
  await player.play(redo(damage));
  await sync(gm, player);
  expect((await foe()).hp.value).toBe(1);
});

test('in the first protocol, an entry that is deleted or overwritten is published again, and never changed', async () => {
  const { gm, player, table } = await linkedTable();
  gm.replica.serveFirstProtocol();
  await gm.play([adjustFear(table, 1), adjustFear(table, 2)]);
  await sync(gm, player);
  const stored = await gm.entries();
  const map = player.doc.getMap('entries');
  const [first, second, third] = await player.entries();
  map.delete(first.id);
  map.set(second.id, 'scribble');
  map.set(third.id, await (await cipherFor(KEY)).seal(third.id, { ...third, effects: [] }));
  await sync(gm, player);

  const late = await newDevice();
  await late.link(table);
  // It is handed the document, and is not connected to ask for anything.
  Y.applyUpdate(late.doc, Y.encodeStateAsUpdate(gm.doc));
  await late.replica.settled();
  expect([await gm.entries(), await late.entries()]).toEqual([stored, await player.entries()]);
});

test.each([
  ['it is malformed', () => ({ effects: 'none' })],
  [
    'it is too large',
    (entry) => ({ event: { ...entry.event, title: 'x'.repeat(MAX_ENTRY_BYTES) } }),
  ],
  ['it belongs to another table', (entry) => ({ log: privateLog(entry.log) })],
  [
    'it reaches for a sheet outside this table',
    (_entry, foe) => ({
      effects: [
        {
          op: 'create',
          sheet: foe.id,
          kind: 'character',
          contents: { fields: {}, tracks: {}, items: [] },
        },
      ],
    }),
  ],
  ['it is dated far in the future', () => ({ stamp: 9e13 })],
])('an entry is dropped and reported if %s', async (reason, change) => {
  const { gm, player, table } = await linkedTable();
  const stored = await gm.entries();
  const [entry] = await player.entries();
  const forged = {
    ...entry,
    id: 'forged',
    ...change(entry, foes.at(await gm.gameState(), table)[0]),
  };
  gm.doc.getMap('entries').set('forged', await (await cipherFor(KEY)).seal('forged', forged));
  await gm.replica.settled();
  expect([await gm.entries(), gm.problems]).toEqual([stored, [`An entry was dropped: ${reason}.`]]);
});

test('an entry from a newer version is kept, and a wrong key neither reads nor writes', async () => {
  const { gm, player, table } = await linkedTable();
  const [entry] = await player.entries();
  const newer = {
    ...entry,
    id: 'newer',
    thread: 'newer',
    stamp: entry.stamp + 9,
    format: 2,
    effects: [{ op: 'fold-space', sheet: 'mira' }],
  };
  gm.doc.getMap('entries').set('newer', await (await cipherFor(KEY)).seal('newer', newer));
  const stranger = await newDevice();
  await stranger.link(table, newKey());
  await sync(gm, stranger);
  expect([await stranger.entries(), (await gm.db.journal.get('newer')).entry]).toEqual([[], newer]);
  await expect(gm.play(adjustHope('mira', 1))).rejects.toThrow('newer Tableside');
});

test('of two devices that take the same level while apart, the later is set aside everywhere', async () => {
  const { gm, player } = await linkedTable([MINUTE]);
  const miraOn = async (device) => characters.get(await device.gameState(), 'mira');
  const before = await miraOn(gm);
  const levelling = (picks, card) => {
    const next = nextLevel(before, 'Travelled');
    const cards = [cardsFor(BUILT_IN, next)[card]];
    return levelUp(
      'mira',
      next.level,
      v.parse(levelChoicesSchema, { picks, cards, newExperience: 'Travelled' }),
    );
  };
  await gm.play(levelling(['hp', 'stress'], 0));
  const first = await miraOn(gm);
  const second = await player.play(levelling(['evasion', 'hp'], 1));
  await sync(gm, player);
  for (const device of [gm, player]) device.replica.add(await device.entries());
  await sync(gm, player);

  for (const device of [gm, player]) {
    expect(await miraOn(device)).toEqual(first);
    expect(await device.queries.threadsById([second.id])).toMatchObject([
      { undone: true, clashed: true },
    ]);
    expect(device.problems).toEqual([]);
  }
  await expect(player.play(redo(second))).rejects.toThrow('Reached level');
});

test('two devices that restate the same move at once apply it once', async () => {
  const { gm, player } = await linkedTable();
  const room = roomOn(characters.get(await gm.gameState(), 'mira').stress);
  const first = await gm.play(markTrack('mira', 'stress', 1));
  await gm.play(markTrack('mira', 'stress', room));
  await sync(gm, player);
  for (const device of [gm, player]) await device.play(undo(first));
  await sync(gm, player);
  const sheets = await Promise.all(
    [gm, player].map(async (device) => (await device.gameState()).sheets.get('mira')),
  );
  expect(sheets[0]).toEqual(sheets[1]);
  expect(sheets[0].tracks.stress.value).toBe(sheets[0].tracks.stress.limit);
  expect(restatedIn(liveAcross(await gm.entries()))).toHaveLength(1);
  expect(
    liveAcross(await gm.entries()).filter(
      ({ id, effects }) => id.includes('~') && effects.length > 0,
    ),
  ).toHaveLength(1);
});

test('a character restored from an older backup does not hide the one at the table', async () => {
  const { gm, player, table } = await linkedTable();
  await player.play(saving.create('ada', { ...saving.blank, name: 'Ada' }, null));
  const backup = (await player.entries()).filter(({ log }) => log === 'ada');
  await player.play([takeSeat('ada', table), markTrack('ada', 'hp', 2)]);
  await sync(gm, player);

  const restored = await newDevice();
  await restored.restore(backup);
  await restored.link(table);
  await sync(gm, restored);
  const ada = characters.get(await restored.gameState(), 'ada');
  expect([ada.log, ada.hp.value, restored.problems]).toEqual([table, 2, []]);
});

test('a change too large to send is refused when it is made, at a table only', async () => {
  const { gm, table } = await linkedTable();
  const mira = characters.get(await gm.gameState(), 'mira');
  const lengthening = saving.edit('mira', mira, { ...mira, background: 'x'.repeat(270_000) });
  await expect(gm.play(lengthening)).rejects.toThrow('Shorten the longest text');
  await gm.play([takeSeat('mira', null), lengthening]);
  await expect(gm.play(takeSeat('mira', table))).rejects.toThrow('Shorten the longest text');
});

test.each([1, 11])(
  'a clock that was %i years ahead costs nothing once it is put right',
  async (years) => {
    const { gm, player, table } = await linkedTable([years * 365 * 24 * 60 * MINUTE]);
    await player.play(adjustFear(table, 1));
    await sync(gm, player);
    player.skew = 0;
    await gm.play(adjustFear(table, 1));
    await sync(gm, player);

    [gm.skew, player.skew] = [MINUTE, 2 * MINUTE];
    await gm.play([rename('mira', 'First'), rename('mira', 'Earlier')]);
    await player.play(rename('mira', 'Later'));
    await sync(gm, player);
    for (const device of [gm, player]) {
      const { name } = characters.get(await device.gameState(), 'mira');
      expect([name, await fearOn(device, table), device.problems]).toEqual(['Later', 6, []]);
    }
  },
);

test.each([
  ['before', MINUTE],
  ['after', -MINUTE],
])(
  'a character who is erased %s another device restores her stays, on every device',
  async (_order, skew) => {
    const { gm, player, table } = await linkedTable([skew]);
    await player.play(setBinned('mira', true));
    await sync(gm, player);
    await gm.play([daggerheart.foes.publishing(await gm.gameState(), table), giveUp('mira')]);
    await gm.emptyBin();
    await player.play(setBinned('mira', false));
    await sync(gm, player);

    const late = await newDevice();
    await late.link(table);
    await sync(gm, late);
    for (const device of [gm, player, late])
      expect(characters.find(await device.gameState(), 'mira')?.name).toBe('Mira Thorne');
  },
);

describe('a long campaign', () => {
  async function longTable() {
    const { gm, table } = await linkedTable([]);
    await gm.play(adjustFear(table, 1));
    const last = inOrder(await gm.entries()).at(-1);
    const copies = times(2400, (at) => {
      const id = newId();
      return { ...last, id, action: id, thread: id, stamp: last.stamp + at + 1, effects: [] };
    });
    await gm.restore(copies);
    await gm.link(table);
    return { gm, table };
  }
  const sharedOn = async (device, table) =>
    (await device.entries()).filter(({ log }) => log === table).length;

  test('a first join shows progress and resumes if it is cut, and a restart then transfers next to nothing', async () => {
    const { gm, table } = await longTable();
    const phone = await newDevice();
    await phone.link(table);
    const progress = [];
    const cut = connect([gm, phone]);
    await new Promise(
      (resolve) => (phone.onProgress = (done) => done && resolve(cut(), progress.push(done))),
    );
    await phone.replica.settled();
    const [partial, whole] = [await sharedOn(phone, table), await sharedOn(gm, table)];
    expect(partial).toBeGreaterThan(0);
    expect(partial).toBeLessThan(whole);
    expect(progress[0]).toBeCloseTo(1000 / whole);

    phone.onProgress = undefined;
    await phone.link(table);
    await sync(gm, phone);
    expect(await sharedOn(phone, table)).toBe(whole);

    await phone.link(table);
    expect(await sync(gm, phone)).toBeLessThan(2000);
    await gm.play(adjustFear(table, 1));
    expect(await sync(gm, phone)).toBeLessThan(10_000);
    expect(await fearOn(phone, table)).toBe(await fearOn(gm, table));
  }, 60_000);
});
