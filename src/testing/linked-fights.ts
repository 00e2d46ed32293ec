import { expect } from 'vitest';
import { action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { unrecorded, type Move } from '@/rules/core/action/move';
import { Refusal } from '@/rules/core/action/refusal';
import { sameData } from '@/rules/core/collections';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import { privateLog, type Sheets } from '@/rules/core/sheet/sheet';
import { undo } from '@/rules/core/undo/undo';
import { idsFor } from './exact-undo';
import { LinkedTable } from './linked-table';
import { MemoryJournal } from './memory-journal';
import { NothingToPick, picker, type RandomMoves } from './random-moves';
import { seededDice } from './seeded';

// The two properties of a fight: where a creature is played changes nothing, and a foe's figures
// reach the players only as verdicts.

const MOVES_IN_A_FIGHT = 30;

/** Each kind of die has its own stream, so a face does not depend on which device throws it. */
function diceByRole(seed: number): DiceSource {
  const streams = new Map<string, DiceSource>();
  return (specs) =>
    specs.flatMap((spec) => {
      const stream = streams.get(spec.role) ?? seededDice(seed + 7 * streams.size);
      streams.set(spec.role, stream);
      return stream([spec]);
    });
}

/** A choice is made by its target's owner, and any other move by its actor's. */
function playerOf(table: LinkedTable, { actor, call }: Move): MemoryJournal {
  return table.ownerOf(call?.name === 'choose-answer' ? toSheetId(String(call.args[1])) : actor);
}

function fightAlone(game: GameRules, start: Move, moves: RandomMoves, seed: number) {
  const journal = new MemoryJournal(game);
  const pick = picker(seed);
  const played: { move: Move; name: string; seed: number; sheets: Sheets }[] = [];
  journal.play(start, 'start', { newId: idsFor('start'), throwDice: diceByRole(0) });
  for (let turn = 0; played.length < MOVES_IN_A_FIGHT && turn < 20 * MOVES_IN_A_FIGHT; turn++) {
    const standing = journal.threads.filter(({ undone, final }) => !undone && !final);
    // Only the latest thread is played on, as at a table.
    const table = { sheets: journal.sheets, threads: standing.slice(-1), pick };
    const undoing = () => undo(pick(table.threads));
    try {
      for (const move of [pick([...moves(table), undoing])()].flat()) {
        const [name, diceSeed] = [`move${played.length}`, 1000 * seed + turn];
        journal.play(move, name, { newId: idsFor(name), throwDice: diceByRole(diceSeed) });
        played.push({ move, name, seed: diceSeed, sheets: journal.sheets });
      }
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof NothingToPick)) throw error;
    }
  }
  return played;
}

const contentsOf = (sheets: Sheets, ids: readonly SheetId[]) =>
  ids.map((id) => {
    const { fields, tracks, items } = sheets.get(id) ?? {};
    return { id, fields, tracks, items };
  });

export function expectSameWhenLinked(
  game: GameRules,
  start: Move,
  moves: RandomMoves,
  fights = 5,
): void {
  let arrivals = 0;
  for (const seed of times(fights, (at) => at + Number(process.env.SEED ?? 0))) {
    const table = new LinkedTable(game, start);
    for (const { move, name, sheets, ...dice } of fightAlone(game, start, moves, seed)) {
      table.play(playerOf(table, move), move, diceByRole(dice.seed), name);
      const about = `seed ${seed}, ${name}: ${move.call?.name ?? 'undo'}`;
      expect(contentsOf(table.gm.sheets, [...sheets.keys()]), about).toEqual(
        contentsOf(sheets, [...sheets.keys()]),
      );
      const shared = [...sheets.values()]
        .filter(({ log }) => log === table.table)
        .map(({ id }) => id);
      for (const phone of table.phones.values()) {
        expect(contentsOf(phone.sheets, shared), about).toEqual(contentsOf(sheets, shared));
        expect(game.foes.at(phone, table.table), about).toEqual(
          expect.arrayContaining(game.foes.at({ sheets }, table.table)),
        );
      }
    }
    arrivals += table.published.filter(({ event }) => event.automatic && event.answer).length;
  }
  expect(arrivals).toBeGreaterThan(fights);
}

/** All that another device can read, but for the ids and stamps that count entries. */
const readable = ({ published }: LinkedTable) =>
  published.map(({ event, effects, actor, assumes, once, move }) => ({
    event,
    effects,
    actor,
    assumes,
    once,
    move,
  }));

/** A verdict, or a foe's falling or its conditions. */
const verdictsOf = (game: GameRules, table: LinkedTable) => [
  table.gm.threads.flatMap(({ answers = [] }) => answers.map(({ verdict }) => verdict)),
  game.foes.at(table.gm, table.table),
];

/** `changeSecrets` gives the effects that set a foe's defences to other figures. */
export function expectSecretsToStay(
  game: GameRules,
  start: Move,
  moves: RandomMoves,
  changeSecrets: (gameState: SheetState, table: SheetId) => SheetEffect[],
  fights = 5,
): void {
  let compared = 0;
  for (const seed of times(fights, (at) => at + Number(process.env.SEED ?? 0))) {
    const [plain, changed] = [new LinkedTable(game, start), new LinkedTable(game, start)];
    const intents = changeSecrets(changed.gm, changed.table);
    const changing = action(privateLog(changed.table), 'edit', () => ({
      title: 'Other figures',
      intents,
      final: true,
    }));
    changed.play(changed.gm, unrecorded(changing), {}, 'secrets');
    expect(changed.gm.sheets).not.toEqual(plain.gm.sheets);

    for (const { move, name, ...dice } of fightAlone(game, start, moves, seed)) {
      for (const table of [plain, changed])
        table.play(playerOf(table, move), move, diceByRole(dice.seed), name);
      if (!sameData(verdictsOf(game, plain), verdictsOf(game, changed))) break;
      expect(readable(changed), `seed ${seed}, ${name}`).toEqual(readable(plain));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(5 * fights);
}
