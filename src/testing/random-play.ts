import fc from 'fast-check';
import { expect } from 'vitest';
import type { Move } from '@/rules/core/action/move';
import { Refusal } from '@/rules/core/action/refusal';
import { groupBy } from '@/rules/core/collections';
import type { GameRules } from '@/rules/core/game';
import { rebuild } from '@/rules/core/journal/fold';
import { summarise } from '@/rules/core/journal/thread';
import { times } from '@/rules/core/numbers';
import { redo, takeBack, undo } from '@/rules/core/undo/undo';
import { db } from '@/storage/database';
import { Playtest } from './playtest';
import { NothingToPick, picker, type RandomMoves } from './random-moves';
import { seededDice } from './seeded';

export const journalEntries = async () => (await db.journal.toArray()).map((row) => row.entry);

const history = async () =>
  (await db.history.toArray())
    .map((row) => row.thread)
    .sort((a, b) => (a.order < b.order ? -1 : 1));

/** Plays, undoes and redoes at random. Any error but a refusal fails the test. */
export async function playAtRandom(
  game: GameRules,
  start: Move,
  moves: RandomMoves,
  seed: number,
  turns: number,
) {
  const dice = seededDice(seed + 1);
  const pick = picker(seed);
  const play = await Playtest.from(game, start);
  let played = 0;
  for (let turn = 0; turn < turns; turn++) {
    const threads = await history();
    const undoing = [
      () => undo(pick(threads.slice(-3))),
      () => undo(pick(threads)),
      () => takeBack(pick(threads.filter((each) => each.steps > 1))),
      () => redo(pick(threads.filter((each) => each.undone))),
    ];
    try {
      await play.play(
        pick(pick([undoing, ...times(5, () => moves({ sheets: play.sheets, threads, pick }))]))(),
        dice,
      );
      played++;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof NothingToPick)) throw error;
    }
  }
  expect(played).toBeGreaterThan(turns / 5);
  return play;
}

export async function expectCachesToEqualRebuild(): Promise<void> {
  const entries = await journalEntries();
  const cached = new Map((await db.sheets.toArray()).map(({ id, sheet }) => [id, sheet]));
  expect(cached).toEqual(rebuild(entries));
  const threads = groupBy(entries, (entry) => entry.thread);
  for (const thread of await history())
    expect(thread).toEqual(summarise(threads.get(thread.id) ?? []));
  expect(await db.history.count()).toBe(threads.size);
}

/** The properties that every game's play must have. */
export async function checkRandomPlay(
  game: GameRules,
  start: Move,
  moves: RandomMoves,
): Promise<void> {
  const property = fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
    const { sheets } = await playAtRandom(game, start, moves, seed, 150);
    await expectCachesToEqualRebuild();
    const parts = [...sheets.values()].flatMap((sheet) => [sheet, ...sheet.items]);
    for (const { value, limit } of parts.flatMap(({ tracks }) => Object.values(tracks))) {
      expect(value).toBeGreaterThanOrEqual(0);
      expect(value).toBeLessThanOrEqual(limit ?? Infinity);
    }
  });
  await fc.assert(property, { numRuns: 2 });
}
