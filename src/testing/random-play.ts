import fc from 'fast-check';
import { expect } from 'vitest';
import type { Action } from '@/rules/core/action/action';
import { Refusal } from '@/rules/core/action/refusal';
import { groupBy } from '@/rules/core/collections';
import type { GameRules } from '@/rules/core/game';
import { rebuild } from '@/rules/core/journal/fold';
import { summarise, type Thread } from '@/rules/core/journal/thread';
import { redo, takeBack, undo } from '@/rules/core/journal/undo';
import { db } from '@/storage/database';
import { Playtest } from './playtest';
import { seededDice, seededUint32 } from './seeded';

export type Choose = <T>(options: readonly T[]) => T;

/** The moves to choose from, legal or not. `threads` is all that has happened, oldest first. */
export type Moves = (
  play: Playtest,
  pick: Choose,
  threads: Thread[],
) => (() => Action | Action[])[];

class NothingToPick extends Error {}

export const journal = async () => (await db.journal.toArray()).map((row) => row.entry);

const history = async () =>
  (await db.history.toArray())
    .map((row) => row.thread)
    .sort((a, b) => (a.order < b.order ? -1 : 1));

/** Plays, undoes and redoes at random. Any error but a refusal fails the test. */
export async function playAtRandom(
  game: GameRules,
  start: Action,
  moves: Moves,
  seed: number,
  turns: number,
) {
  const next = seededUint32(seed);
  const dice = seededDice(seed + 1);
  const pick: Choose = (options) => {
    const option = options[next() % options.length];
    if (option === undefined) throw new NothingToPick();
    return option;
  };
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
      await play.play(pick([...moves(play, pick, threads), ...undoing])(), dice);
      played++;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof NothingToPick)) throw error;
    }
  }
  expect(played).toBeGreaterThan(turns / 4);
  return play;
}

export async function expectCachesToEqualRebuild(): Promise<void> {
  const entries = await journal();
  const cached = new Map((await db.sheets.toArray()).map(({ id, sheet }) => [id, sheet]));
  expect(cached).toEqual(rebuild(entries));
  const threads = groupBy(entries, (entry) => entry.thread);
  for (const thread of await history())
    expect(thread).toEqual(summarise(threads.get(thread.id) ?? []));
  expect(await db.history.count()).toBe(threads.size);
}

/** The properties that every game's play must have. */
export async function checkRandomPlay(game: GameRules, start: Action, moves: Moves): Promise<void> {
  const property = fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
    const { sheets } = await playAtRandom(game, start, moves, seed, 150);
    await expectCachesToEqualRebuild();
    const parts = [...sheets.values()].flatMap((sheet) => [sheet, ...sheet.items]);
    for (const { value, limit } of parts.flatMap(({ tracks }) => Object.values(tracks))) {
      expect(value).toBeGreaterThanOrEqual(0);
      expect(value).toBeLessThanOrEqual(limit ?? Infinity);
    }
  });
  await fc.assert(property, { numRuns: 4 });
}

/** The rolls that could still be played on. */
export const recentRolls = (threads: readonly Thread[]) =>
  threads.flatMap((thread) => (thread.undone ? [] : thread.rolls)).slice(-2);
