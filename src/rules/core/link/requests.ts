import * as v from 'valibot';
import {
  action,
  type ActionContext,
  type EntryDraft,
  type SheetEffect,
  type SheetState,
} from '../action/action';
import { defineMove, type Move } from '../action/move';
import { refuse } from '../action/refusal';
import type { GameRules } from '../game';
import { sheetIdSchema, threadIdSchema } from '../id-schemas';
import { toSheetId, type SheetId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import { defineSheet } from '../sheet/define-sheet';
import { flag, integer, list, maybe, text } from '../sheet/schema';
import { hostOf, privateLog } from '../sheet/sheet';
import { requireSheet } from '../table/roster';

// What one device asks of a character on another. Requests are items on the table's sheet.

const requestList = list({
  /** `roll` and `harm` are every game's. A game may have others. */
  kind: text(),
  to: v.optional(sheetIdSchema, ''),
  /** The asker's name, and their device, which follows the request up. */
  from: text(),
  device: text(),
  /** What to roll, or the kind of harm. */
  what: text(),
  /** How much harm or help, or what makes a called roll harder. */
  amount: maybe(v.number()),
  /** The request closes when this character next makes a roll that fits it. */
  endsOnRollBy: maybe(v.string()),
  /** The asker judges the answer: against a secret number, or against a roll of their own. */
  isSecret: flag(),
  against: maybe(threadIdSchema),
  /** The thread of the roll that answered it. */
  answer: maybe(threadIdSchema),
});
export type TableRequest = v.InferOutput<typeof requestList.item>;
export type GivenRequest = Omit<v.InferInput<typeof requestList.item>, 'id'>;

const boards = defineSheet('table', { requests: requestList });

/** The secret number of a request, in the GM's private log. */
const secrets = defineSheet('secret', { target: integer() });
const secretId = (request: { id: string }) => toSheetId(`secret-${request.id}`);

export const secretOf = (gameState: SheetState, request: TableRequest) =>
  secrets.find(gameState, secretId(request))?.target;

export const requestsAt = (gameState: SheetState, table: SheetId) =>
  boards.find(gameState, table)?.requests ?? [];

const boardAt = (table: SheetId) => boards.on({ id: table, log: table });

export const putRequest = (context: ActionContext, table: SheetId, given: GivenRequest) =>
  boardAt(table).put('requests', requestList.make({ ...given, id: context.newId() }));

export const ask = defineMove(
  'ask',
  (
    actor: SheetId,
    title: string,
    requests: readonly GivenRequest[],
    secret: number | null = null,
  ) =>
    action(actor, 'request', (context) => {
      if (requests.length === 0) refuse('Choose whom to ask.');
      const table = requireSheet(context, actor).log;
      const intents = requests.flatMap((given) => {
        const request = requestList.make({
          ...given,
          id: context.newId(),
          isSecret: secret !== null,
        });
        const hidden =
          secret === null
            ? []
            : [
                secrets.create(
                  { id: secretId(request), log: privateLog(table) },
                  { target: secret },
                ),
              ];
        return [boardAt(hostOf(table)).put('requests', request), ...hidden];
      });
      return { title, intents };
    }),
);

/** Takes a request off the table, with its secret if that is on this device. */
export function closing(
  gameState: SheetState,
  table: SheetId,
  request: TableRequest,
): SheetEffect[] {
  const secret = secrets.find(gameState, secretId(request));
  return [boardAt(table).drop(request), ...(secret ? [secrets.on(secret).remove()] : [])];
}

const requireOpen = (gameState: SheetState, table: SheetId, id: string) =>
  requestsAt(gameState, table).find((request) => request.id === id) ??
  refuse('That has already been answered.');

export const dismiss = defineMove('dismiss', (table: SheetId, request: TableRequest) =>
  action(request.to, 'request', (context) => ({
    title: 'Put a request aside',
    intents: closing(context, table, requireOpen(context, table, request.id)),
  })),
);

/** The same move, which also closes a request. Undoing it opens the request again. */
export const answering = (move: Move, table: SheetId, { id }: { id: string }): Move => ({
  ...move,
  call: move.call && { ...move.call, answers: { table, request: id } },
  run: (context) => {
    const request = requireOpen(context, table, id);
    const drafts = move.run(context);
    const first = drafts.find(({ type }) => type !== 'undo');
    return drafts.map((draft) =>
      draft === first
        ? { ...draft, intents: [...draft.intents, ...closing(context, table, request)] }
        : draft,
    );
  },
});

/** A call for Agility is not answered by Knowledge. A rival may counter with anything. */
function fits(
  { check }: GameRules,
  roll: RollRecord,
  { kind, what, against }: TableRequest,
): boolean {
  if (kind !== 'roll') return check.takesHelp?.(roll) ?? true;
  return against !== null || check.answers(roll, what);
}

/** A character's new roll answers whatever was waiting for one. */
export function withAnswers(
  game: GameRules,
  context: ActionContext,
  drafts: EntryDraft[],
): EntryDraft[] {
  return drafts.map((draft) => {
    const { roll, actor } = draft;
    const table = context.sheets.get(actor)?.log;
    if (
      !roll ||
      !table ||
      roll.kind !== game.check.kind ||
      context.rolls.some(({ id }) => id === roll.id)
    )
      return draft;
    const answered = requestsAt(context, table)
      .filter(
        (request) =>
          request.endsOnRollBy === actor && request.answer === null && fits(game, roll, request),
      )
      .map((request) =>
        request.isSecret || request.against
          ? boardAt(table).item('requests', request).set('answer', roll.thread)
          : boardAt(table).drop(request),
      );
    return { ...draft, intents: [...draft.intents, ...answered] };
  });
}
