import type { Chance } from '../action/context';
import type { Move } from '../action/move';
import { playMove } from '../action/play';
import { refuse } from '../action/refusal';
import type { GameRules } from '../game';
import type { Entry } from '../journal/entry';
import type { MoveCall, MoveRecord } from '../journal/move-record';
import { answering } from '../link/requests';
import { isPrivate, type Sheets } from '../sheet/sheet';
import { restatingWriter } from './restate';
import type { Step } from './steps';
import { Timeline } from './timeline';

/** The move that a record names. */
export function moveOf(game: GameRules, { name, args, answers }: MoveCall): Move {
  const kind = game.moves.find(({ id }) => id === name) ?? refuse(`No move is called ${name}.`);
  const move = kind.fromArgs(args);
  return answers ? answering(move, answers.table, { id: answers.request }) : move;
}

/** The same faces and the same ids. A move that now wants other dice is no longer the same move. */
function chanceOf({ dice, typed, rollIds, ids }: MoveRecord, action: string) {
  const unthrown = [...dice];
  const used = { roll: 0, other: 0 };
  const chance: Chance = {
    newId(kind) {
      const at = used[kind ?? 'other']++;
      // One more than it needed the first time is the same on every device that restates it.
      return (kind === 'roll' ? rollIds : ids)[at] ?? `${action}-${kind ?? 'other'}-${at}`;
    },
    throwDice: (specs) =>
      specs.map((spec) => {
        const [sides, face] = unthrown.shift() ?? [];
        if (sides !== spec.sides || face === undefined) refuse('It would take other dice.');
        return { ...spec, face, ...(typed && { typed }) };
      }),
  };
  return { chance, unthrown };
}

const withoutFoes = (sheets: Sheets): Sheets =>
  new Map([...sheets].filter(([, { log, kind }]) => !isPrivate(log) || kind === 'notes'));

/** What a step writes when it is played at that point of a timeline, or null if it cannot be. */
export function rerun(
  game: GameRules,
  step: Step,
  { timeline, at }: { timeline: Timeline; at: number },
  newId: () => string,
): Entry[] | null {
  if (!step.record) return null;
  try {
    const move = moveOf(game, step.record);
    const { chance, unthrown } = chanceOf(step.record, step.first.action);
    const seen = timeline.surroundings(at, move);
    const surroundings = step.record.blind ? { ...seen, sheets: withoutFoes(seen.sheets) } : seen;
    const entries = playMove(game, move, surroundings, chance, restatingWriter(step, newId));
    const isSameMove = entries.every(({ thread, event }) => event.lapsed || thread === step.thread);
    return isSameMove && unthrown.length === 0 ? entries : null;
  } catch {
    // Mostly a refusal. But a record from a file or another device can make the rules throw anything.
    return null;
  }
}
