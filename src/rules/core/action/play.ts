import * as v from 'valibot';
import { isWithoutFoes } from '../attempt/public-foes';
import { unique } from '../collections';
import { DiceNeeded, type Die } from '../dice/dice';
import type { GameRules } from '../game';
import type { Entry } from '../journal/entry';
import { applyEntries } from '../journal/fold';
import { moveRecordSchema, type MoveRecord } from '../journal/move-record';
import { isOfMove } from '../journal/thread';
import { toEntries, type Writer } from '../journal/to-entries';
import { refuseIfUnsendable } from '../link/entry-size';
import { withAnswers } from '../link/requests';
import { keepRoll, lapsedRolls, refuseIfUnfinished } from '../roll/roll';
import { isPrivate } from '../sheet/sheet';
import {
  afterDrafts,
  inTurn,
  NO_FOCUS,
  type ActionContext,
  type EntryDraft,
  type SheetState,
} from './action';
import type { Chance, Surroundings } from './context';
import type { Move } from './move';
import { refuse } from './refusal';

/** A move with larger arguments, such as a long text, is stored without them. Undo then treats it with caution. */
const MAX_RECORD_LENGTH = 32_000;

/** Runs a move, and gives the entries that it writes. It throws a `Refusal` if the rules forbid it. */
export function playMove(
  game: GameRules,
  move: Move,
  surroundings: Surroundings,
  chance: Chance,
  writer: Writer,
): Entry[] {
  const { dice, rollIds, ids, recording } = recorder(chance);
  const context = { ...surroundings, ...recording };
  const kept = move.call ? keepLapsedRolls(game, context, move) : [];
  const drafts = [...kept, ...draftsOf(game, move, afterDrafts(context, kept))];
  const entries = toEntries(game, context.sheets, drafts, writer);

  const [first] = drafts.slice(kept.length);
  if (first && !applyEntries(context.sheets, entries).isWhole)
    refuse(`“${first.title}” needs something that has since been spent or removed.`);
  const record: MoveRecord | null = move.call && {
    ...move.call,
    dice: dice.map(({ sides, face }) => [sides, face]),
    ...(dice.some(({ typed }) => typed) && { typed: true }),
    rollIds,
    ids,
    ...(isBlind(context) && { blind: true }),
    ...(kept.length > 0 && { lapsed: unique(kept.flatMap(({ thread }) => thread ?? [])) }),
  };
  const recorded = record ? withRecord(entries, record) : entries;
  for (const entry of recorded) refuseIfUnsendable(context.sheets, entry);
  return recorded;
}

const isBlind = (gameState: SheetState) =>
  [...gameState.sheets.values()].some(
    ({ id, kind }) => kind === 'table' && isWithoutFoes(gameState, id),
  );

function recorder({ newId, throwDice }: Chance) {
  const dice: Die[] = [];
  const rollIds: string[] = [];
  const ids: string[] = [];
  const recording: Chance = {
    newId(kind) {
      const id = newId(kind);
      (kind === 'roll' ? rollIds : ids).push(id);
      return id;
    },
    throwDice(specs) {
      const thrown = throwDice(specs);
      dice.push(...thrown);
      return thrown;
    },
  };
  return { dice, rollIds, ids, recording };
}

/** An open roll that needs no choice is kept by its roller's next move. */
function keepLapsedRolls(game: GameRules, context: ActionContext, next: Move): EntryDraft[] {
  const keeping = lapsedRolls(context, next).map((roll) => keepRoll(game, roll).run);
  const drafts = inTurn({ ...context, focus: NO_FOCUS, dependents: [] }, ...keeping);
  return drafts.map((draft) => ({ ...draft, lapsed: true }));
}

function draftsOf(game: GameRules, move: Move, context: ActionContext): EntryDraft[] {
  try {
    return withAnswers(game, context, move.run(context));
  } catch (error) {
    // Nobody should type in dice for a new roll that will then be refused.
    if (error instanceof DiceNeeded && move.thread === undefined)
      refuseIfUnfinished(context, move.actor);
    throw error;
  }
}

/** A move that touches a private log may have secret arguments or dice, so its record stays there. */
function withRecord(entries: Entry[], record: MoveRecord): Entry[] {
  const text = JSON.stringify(record);
  if (text.length > MAX_RECORD_LENGTH) return entries;
  const own = entries.filter((entry) => isOfMove(entry) && !entry.event.lapsed);
  const carrier = own.find(({ log }) => isPrivate(log)) ?? own[0];
  const move = v.parse(moveRecordSchema, JSON.parse(text));
  return entries.map((entry) => (entry === carrier ? { ...entry, move } : entry));
}
