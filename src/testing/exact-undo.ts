import { expect } from 'vitest';
import type { Chance } from '@/rules/core/action/context';
import type { Move } from '@/rules/core/action/move';
import { Refusal, refuse, tryRule } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { DiceSource, Die } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import type { ThreadId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import { byOrder, type Thread } from '@/rules/core/journal/thread';
import { times } from '@/rules/core/numbers';
import type { Sheet } from '@/rules/core/sheet/sheet';
import { UndoNeedsMore } from '@/rules/core/undo/reconcile';
import { restatedIn } from '@/rules/core/undo/restate';
import { redo, undo } from '@/rules/core/undo/undo';
import { append } from '@/storage/append';
import { commit } from '@/storage/commit';
import { changeDeviceMeta, db } from '@/storage/database';
import { allThreads } from '@/storage/exporting';
import { newId } from '@/storage/ids';
import { write } from '@/storage/writing';
import { MemoryJournal } from './memory-journal';
import { NothingToPick, OFFERED, picker, type RandomMoves } from './random-moves';
import { expectCachesToEqualRebuild, journalEntries } from './random-play';
import { seededDice } from './seeded';

// The property: undoing a move leaves just what the same moves and dice leave without it.

const MOVES_IN_A_GAME = 40;
const UNDOS_IN_A_GAME = 6;
const EXTRA_GAMES = 80;
const UNDOS_IN_AN_EXTRA_GAME = 2;

/** A move that was played, with the dice and the ids that it got. */
interface Played {
  move: Move;
  thread: ThreadId | undefined;
  name: string;
  dice: Die[];
}

/** The ids that a move makes follow from its name, so they are the same in every run. */
export function idsFor(name: string): Chance['newId'] {
  const used = { roll: 0, other: 0 };
  return (kind) => `${name}-${kind ?? 'other'}-${used[kind ?? 'other']++}`;
}

/** `seen` has the names of the moves played so far. One that is not among them goes first. */
function playLegally(
  game: GameRules,
  start: Move,
  moves: RandomMoves,
  seed: number,
  seen: Set<string | undefined>,
) {
  const journal = new MemoryJournal(game);
  const pick = picker(seed);
  const throwDice = seededDice(seed + 1);
  const played: Played[] = [];
  const wronglyOffered: string[] = [];

  function play(move: Move): void {
    const name = `move${played.length}`;
    const dice: Die[] = [];
    const recording: DiceSource = (specs) => {
      const thrown = throwDice(specs);
      dice.push(...thrown);
      return thrown;
    };
    const result = tryRule(() =>
      journal.play(move, name, { newId: idsFor(name), throwDice: recording }),
    );
    if (result.ok) {
      played.push({ move, name, dice, thread: result.value.at(-1)?.thread });
      seen.add(move.call?.name);
    } else if (OFFERED.has(move)) wronglyOffered.push(`${move.call?.name}: ${result.reason}`);
  }

  function draw(): Move[] {
    try {
      return [pick(moves({ sheets: journal.sheets, threads: journal.threads, pick }))()].flat();
    } catch (error) {
      if (error instanceof NothingToPick || error instanceof Refusal) return [];
      throw error;
    }
  }

  play(start);
  for (let tries = 0; played.length < MOVES_IN_A_GAME && tries < 10 * MOVES_IN_A_GAME; tries++) {
    const drawn = times(8, draw);
    const fresh = drawn.find((each) => each.some(({ call }) => !seen.has(call?.name)));
    (fresh ?? drawn[0])?.forEach(play);
  }
  return { journal, played, pick, wronglyOffered };
}

/** The run that skips these threads, or null if one of the other moves cannot then be played. */
function playWithout(
  game: GameRules,
  played: readonly Played[],
  skipped: readonly (ThreadId | undefined)[],
) {
  const journal = new MemoryJournal(game);
  for (const { move, name, dice } of played.filter(({ thread }) => !skipped.includes(thread))) {
    const unthrown = [...dice];
    const throwDice: DiceSource = (specs) =>
      specs.map((spec) => {
        const die = unthrown.shift();
        return die?.sides === spec.sides ? { ...spec, face: die.face } : refuse('Other dice');
      });
    const result = tryRule(() => journal.play(move, name, { newId: idsFor(name), throwDice }));
    if (!result.ok || unthrown.length > 0) return null;
  }
  return journal.threads.some(({ undone }) => undone) ? null : journal;
}

/** What a player can see of the table: every sheet, and how every standing roll reads. */
function stateOf(sheets: Iterable<Sheet>, threads: readonly Thread[]) {
  const standing = threads.filter(({ undone }) => !undone);
  return {
    sheets: new Map(
      [...sheets].map(({ id, log, binned, fields, tracks, items }) => [
        id,
        { log, binned, fields, tracks, items },
      ]),
    ),
    rolls: new Map(standing.map(({ id, title, rolls }) => [id, { title, rolls }])),
  };
}

async function stored() {
  const threads = (await allThreads()).sort(byOrder);
  const sheets = (await db.sheets.toArray()).map(({ sheet }) => sheet);
  return { threads, state: stateOf(sheets, threads) };
}

const NO_CHANCE = { newId, throwDice: () => refuse('An undo throws no dice.') };

/** Through the real commit, agreeing to whatever it asks. Resolves to whether it had to ask. */
async function undoAgreeing(
  game: GameRules,
  thread: Thread,
  later: readonly Thread[] = [],
): Promise<boolean> {
  try {
    await commit(game, [undo(thread, later)], NO_CHANCE);
    return later.length > 0;
  } catch (error) {
    if (error instanceof UndoNeedsMore) return undoAgreeing(game, thread, error.later);
    throw error;
  }
}

async function storeAsOwn(entries: readonly Entry[]): Promise<void> {
  await Promise.all(db.tables.map((table) => table.clear()));
  await write(async () => {
    await append(entries);
    await changeDeviceMeta(() => ({ device: 'memory' }));
  });
}

async function checkExactUndo(
  game: GameRules,
  start: Move,
  styles: readonly RandomMoves[],
  games: number,
) {
  const counts = { undos: 0, asked: 0, restated: 0 };
  const names = new Set<string | undefined>();
  // `SEED=1000 npx vitest run random-play` plays other games, and prints the counts.
  const offset = Number(process.env.SEED ?? 0);

  // These two follow an arrival, so the tests of linked tables play them.
  const onArrival = [game.answers.answer.id, game.answers.hear.id];
  const unplayed = () =>
    game.moves.map(({ id }) => id).filter((id) => !names.has(id) && !onArrival.includes(id));
  // A rare move may take a few more games to come up.
  const isDone = (count: number) => count >= (unplayed().length > 0 ? games + EXTRA_GAMES : games);

  for (let seed = offset; !isDone(seed - offset); seed++) {
    const moves = styles[seed % styles.length] ?? refuse('There are no moves to play.');
    const seen = names.size;
    const { journal, played, pick, wronglyOffered } = playLegally(
      game,
      start,
      moves,
      2 * seed,
      names,
    );
    // A step on an earlier roll may still be refused for the sake of a later move.
    expect(
      wronglyOffered.filter((reason) => !/came later|is not finished/.test(reason)),
      `seed ${seed}`,
    ).toEqual([]);
    // A game beyond the usual number is played for the sake of a move that has not come up.
    const isExtra = seed - offset >= games;
    if (isExtra && names.size === seen) continue;
    await storeAsOwn(journal.entries);

    for (let turn = 0; turn < (isExtra ? UNDOS_IN_AN_EXTRA_GAME : UNDOS_IN_A_GAME); turn++) {
      const before = await stored();
      const undoneIn = ({ threads }: typeof before) =>
        threads.filter(({ undone }) => undone).map(({ id }) => id);
      const thread = pick(before.threads.filter(({ undone, final }) => !undone && !final));
      const about = `seed ${seed}, undoing “${thread.title}”`;
      const hadToAsk = await undoAgreeing(game, thread);
      const after = await stored();

      const skipping = playWithout(game, played, undoneIn(after));
      expect(after.state, about).toEqual(
        skipping && stateOf(skipping.sheets.values(), skipping.threads),
      );
      if (hadToAsk)
        expect(
          playWithout(game, played, [...undoneIn(before), thread.id]) !== null,
          `${about} need not have asked`,
        ).toBe(false);
      counts.undos++;
      counts.asked += Number(hadToAsk);

      // Half of the undos stay, so that later ones meet restated moves.
      const undone = after.threads.find(({ id }) => id === thread.id);
      if (!undone || pick([true, false])) continue;
      await commit(game, [redo(undone)], NO_CHANCE);
      expect((await stored()).state, `${about}, then redoing it`).toEqual(before.state);
    }
    await expectCachesToEqualRebuild();
    counts.restated += restatedIn(await journalEntries()).length;
  }
  return { ...counts, unplayed: unplayed() };
}

/** Asking always cannot pass, and nor can a generator that leaves moves out. */
export async function expectExactUndo(
  game: GameRules,
  start: Move,
  /** With several, each game is played with one of them. */
  moves: RandomMoves | RandomMoves[],
  games: number,
) {
  const { undos, asked, restated, unplayed } = await checkExactUndo(
    game,
    start,
    [moves].flat(),
    games,
  );
  if (process.env.SEED) console.log(game.id, { undos, asked, restated, unplayed });
  expect(unplayed).toEqual([]);
  expect(asked).toBeGreaterThan(0);
  expect(asked).toBeLessThan(undos / 3);
  expect(restated).toBeGreaterThan(0);
  expect(unique(game.moves.map(({ id }) => id))).toHaveLength(game.moves.length);
}
