import {
  hostsInPlay,
  surroundingsOf,
  type Chance,
  type Surroundings,
} from '@/rules/core/action/context';
import type { Move } from '@/rules/core/action/move';
import { playMove } from '@/rules/core/action/play';
import { unique, upsert } from '@/rules/core/collections';
import type { GameRules } from '@/rules/core/game';
import { toEntryId, type EntryId, type SheetId, type ThreadId } from '@/rules/core/ids';
import { stampAfter } from '@/rules/core/journal/clock';
import type { Entry } from '@/rules/core/journal/entry';
import { openRollsOf, type Thread } from '@/rules/core/journal/thread';
import type { Writer } from '@/rules/core/journal/to-entries';
import { payoutEntries } from '@/rules/core/roll/roll';
import type { Sheets } from '@/rules/core/sheet/sheet';
import { reconcile } from '@/rules/core/undo/reconcile';
import { restatedIn } from '@/rules/core/undo/restate';
import { append, appendNew, threadEntries, type Written } from './append';
import { db, readDeviceMeta, type DeviceMeta, type SheetRow } from './database';
import { newId } from './ids';
import { everyDependentOf, openThreads, sheetsAt, sheetsById, threadsById } from './queries';
import { sheetsWithout } from './refold';
import { readStretch } from './stretch';
import { write } from './writing';

export interface Committed extends Written {
  /** The thread that the last move wrote to. */
  last: Thread | undefined;
  /** The threads of the later moves that came out differently. */
  restated: ThreadId[];
  isRedo: boolean;
}

/** Every sheet on the device, as it was at one revision of the journal. */
export interface Snapshot {
  sheets: Sheets;
  rows: ReadonlyMap<SheetId, SheetRow>;
  revision: number;
}

/**
 * Reads, plays the moves and writes, all in one transaction: two tabs cannot spend the same Hope,
 * and a refusal or a failed write changes nothing.
 *
 * The last move's last entry gets the id `attemptId`. Trying again with the same one cannot do it all
 * twice, even if the connection died after the write and before the answer.
 *
 * A snapshot that is still current is played on in place of the stored sheets, as it is parsed already.
 */
export function commit(
  game: GameRules,
  moves: readonly Move[],
  chance: Chance,
  attemptId = toEntryId(newId()),
  snapshot?: Snapshot,
): Promise<Committed> {
  return write(async () => {
    const [first] = moves;
    const [done, meta, opening] = await Promise.all([
      db.journal.get(attemptId),
      openDeviceMeta(),
      first && readThreads(game, first),
    ]);
    const { revision = 0, device } = meta;
    const committed: Committed = {
      sheets: new Map(),
      threads: [],
      from: revision,
      to: revision,
      last: undefined,
      restated: [],
      isRedo: false,
    };
    if (done) return { ...committed, last: (await threadsById([done.entry.thread]))[0] };

    const writerFor = writers(meta);
    for (const [at, move] of moves.entries()) {
      const current = snapshot?.revision === committed.to ? snapshot : undefined;
      const around = (at === 0 && opening) || (await readThreads(game, move));
      const surroundings = await readSurroundings(move, around, current?.sheets);
      const { played, continued } = play(game, move, surroundings, chance, writerFor(newId()));
      const own = at === moves.length - 1 ? endingWith(attemptId, played) : played;
      const entries = own.some(({ voids }) => voids.length > 0)
        ? reconcile({ game, device, newId }, await readStretch(game.id, own), own)
        : own;
      const { sheets, threads, to } = await (at === 0 && entries === own
        ? appendNew(entries, continued, { meta, sheetRows: current?.rows })
        : append(entries));
      committed.sheets = new Map([...committed.sheets, ...sheets]);
      committed.threads = threads.reduce(upsert, committed.threads);
      committed.to = to;
      committed.isRedo = own.at(-1)?.event.type === 'redo';
      committed.last = threads.find(({ id }) => id === own.at(-1)?.thread);
      committed.restated = restatedIn(entries).filter(
        (id) => !own.some(({ thread }) => thread === id),
      );
    }
    return committed;
  });
}

/** A thread takes its id from the action or the roll that begins it. The rest were there before. */
function play(
  game: GameRules,
  move: Move,
  surroundings: Surroundings,
  chance: Chance,
  writer: Writer,
) {
  const drawn = new Set([writer.action]);
  function drawId(kind?: 'roll'): string {
    const id = chance.newId(kind);
    drawn.add(id);
    return id;
  }
  const played = playMove(game, move, surroundings, { ...chance, newId: drawId }, writer);
  const threads = unique(played.map(({ thread }) => thread));
  return { played, continued: threads.filter((id) => !drawn.has(id)) };
}

function endingWith(id: EntryId, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => (entry === entries.at(-1) ? { ...entry, id } : entry));
}

/** The first write gives this device its id. */
async function openDeviceMeta(): Promise<DeviceMeta> {
  const meta = await readDeviceMeta();
  if (meta.highestStamp === 0) await db.meta.put(meta);
  return meta;
}

function writers({ device, highestStamp, clockLead }: DeviceMeta): (action: string) => Writer {
  const time = Date.now();
  let stamp = highestStamp;
  function nextPlace() {
    stamp = stampAfter({ highestStamp: stamp, clockLead }, time);
    return { id: toEntryId(newId()), stamp };
  }
  return (action) => ({ device, time, action, nextPlace });
}

async function readThreads(game: GameRules, { thread }: Move) {
  const [open, entries, dependents] = await Promise.all([
    openThreads(game.id),
    threadEntries(thread ? [thread] : []),
    thread ? everyDependentOf(thread) : [],
  ]);
  return { open, entries, dependents };
}

/** Only the table in play is read, however many sheets the device holds. */
async function readSurroundings(
  move: Move,
  { open, entries, dependents }: Awaited<ReturnType<typeof readThreads>>,
  current: Sheets | undefined,
): Promise<Surroundings> {
  const { actor, otherThreads = [], visits, revises } = move;
  const named = current ?? (await sheetsById(visits ? [actor, visits] : [actor]));
  const hosts = hostsInPlay(move, entries, named);
  const [sheets, related] = await Promise.all([
    current ?? sheetsAt(hosts, [actor]),
    threadEntries(unique([...otherThreads, ...dependents.map(({ id }) => id)])),
  ]);
  const paid = revises ? payoutEntries(entries, revises) : [];
  return surroundingsOf(move, {
    sheets: paid.length > 0 ? await sheetsWithout(sheets, paid) : sheets,
    openRolls: open.filter(({ host }) => hosts.includes(host)).flatMap(openRollsOf),
    entries,
    related,
  });
}
