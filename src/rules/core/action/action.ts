import type { DiceSource } from '../dice/dice';
import type { LogId, SheetId, ThreadId } from '../ids';
import { FORMAT, type Entry } from '../journal/entry';
import type { Thread } from '../journal/thread';
import type { RollRecord } from '../roll/roll-record';
import { applyEffect, type Effect } from '../sheet/effect';
import type { Sheets } from '../sheet/sheet';

/** How a change to a track reads: "2 HP marked", "+1 Hope", "The tide −1", or not at all. */
export interface TrackWording {
  /** If it is empty, the track goes by its item's name. */
  name: string;
  counts: 'marks' | 'points' | 'tally' | 'quietly';
}

export interface SheetEffect {
  effect: Effect;
  log: LogId;
  wording?: string | TrackWording;
}

/** For a sheet that is not on this device. Never applied, or linking later would count it twice. */
export interface Instruction {
  to: string;
  text: string;
}

export type Intent = SheetEffect | Instruction;

export const tell = (to: string, text: string): Instruction => ({ to, text });

export const isSheetEffect = (intent: Intent): intent is SheetEffect => 'effect' in intent;

/** One thing that happened. It is stored as an entry in each log that it touches. */
export interface EntryDraft {
  type: string;
  title: string;
  actor: SheetId;
  intents: Intent[];
  thread?: ThreadId;
  roll?: RollRecord;
  /** For a payout, which belongs to a roll without restating it. */
  rollId?: string;
  voids?: Entry[];
  dependsOn?: ThreadId[];
  once?: string;
  final?: true;
  /** Effects that were passed on by voice in place of being applied, and how that reads. */
  told?: { effects: Effect[]; text: string };
}

/** What most rules read: the sheets alone. */
export type SheetState = Pick<GameState, 'sheets'>;

/** What the rules can read. Screens have one too, for previews and to list the legal steps. */
export interface GameState {
  sheets: Sheets;
  /** Every open roll, and every roll of the thread in focus. */
  rolls: readonly RollRecord[];
}

export interface ActionContext extends GameState {
  /** The thread that the action continues, and the live threads that build on it. */
  focus: { entries: readonly Entry[]; dependents: readonly Thread[] };
  newId: () => string;
  throwDice: DiceSource;
}

/** A pure move: from the world to what happened. It throws a `Refusal` if the rules forbid it. */
export interface Action {
  actor: SheetId;
  /** The thread to bring into focus. */
  thread?: ThreadId;
  /** A roll being changed: the action sees the sheets as if that roll had not paid out. */
  revises?: string;
  run: (context: ActionContext) => EntryDraft[];
}

type Outcome = Pick<EntryDraft, 'title' | 'intents'> & Partial<EntryDraft>;

/** The common case: an action that is a single deed. */
export function action(
  actor: SheetId,
  type: string,
  run: (context: ActionContext) => Outcome,
): Action {
  return { actor, run: (context) => [{ actor, type, ...run(context) }] };
}

/** The sheets as they will be, for rules that must see what an earlier step did. */
export function afterIntents(sheets: Sheets, intents: readonly Intent[]): Sheets {
  const next = new Map(sheets);
  for (const { effect, log } of intents.filter(isSheetEffect)) {
    const origin = { game: '', gameVersion: 0, format: FORMAT, log, device: '', order: '~' };
    const { sheet } = applyEffect(next.get(effect.sheet), effect, origin);
    if (sheet) next.set(effect.sheet, sheet);
    else next.delete(effect.sheet);
  }
  return next;
}

/** Runs steps in turn, each seeing the sheets and rolls that the last one left. */
export function inTurn(
  context: ActionContext,
  ...steps: ((context: ActionContext) => EntryDraft[])[]
): EntryDraft[] {
  const drafts: EntryDraft[] = [];
  let current = context;
  for (const step of steps) {
    for (const draft of step(current)) {
      drafts.push(draft);
      const others = current.rolls.filter(({ id }) => id !== draft.roll?.id);
      const rolls = draft.roll ? [...others, draft.roll] : others;
      current = { ...current, rolls, sheets: afterIntents(current.sheets, draft.intents) };
    }
  }
  return drafts;
}
