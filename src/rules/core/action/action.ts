import type { Answer, Attempt } from '../attempt/attempt';
import { upsert } from '../collections';
import type { DiceSource } from '../dice/dice';
import type { LogId, SheetId, ThreadId } from '../ids';
import { FORMAT, type Entry, type EventType } from '../journal/entry';
import type { Thread } from '../journal/thread';
import type { RollRecord } from '../roll/roll-record';
import { applyEffect, type Effect } from '../sheet/effect';
import type { Sheets } from '../sheet/sheet';

/** How a change to a track reads: "2 HP marked", "+1 Hope", "The tide −1", or not at all. */
export interface TrackWording {
  /** Empty for an item's track, which is shown under the item's name. */
  name: string;
  counts: 'marks' | 'points' | 'tally' | 'quietly';
}

/** An effect, the log that it goes into, and how it reads in History. */
export interface SheetEffect {
  effect: Effect;
  log: LogId;
  wording?: string | TrackWording;
  /** See `assuming`. */
  isAssuming?: true;
}

/**
 * For effects that make sense only on top of what they replace, such as a level on the one before.
 * If two devices make such a change while they are apart, the later is set aside.
 */
export const assuming = (...effects: SheetEffect[]): SheetEffect[] =>
  effects.map((effect) => ({ ...effect, isAssuming: true }));

/** Words to pass on to someone whose sheet is not on this device. They change no sheet, so linking later cannot count them twice. */
export interface Instruction {
  to: string;
  text: string;
}

/** What a rule wants to happen: an effect on a sheet here, or an instruction for someone elsewhere. */
export type Intent = SheetEffect | Instruction;

export const tell = (to: string, text: string): Instruction => ({ to, text });

export const isSheetEffect = (intent: Intent): intent is SheetEffect => 'effect' in intent;

/** One thing that happened. It is stored as an entry in each log that it touches. */
export interface EntryDraft {
  type: EventType;
  title: string;
  actor: SheetId;
  intents: Intent[];
  thread?: ThreadId;
  roll?: RollRecord;
  attempt?: Attempt;
  answer?: Answer;
  /** Another log that learns of the attempt, or of the answer's verdict. */
  alsoIn?: LogId;
  /** The roll that this payout belongs to. */
  rollId?: string;
  voids?: Entry[];
  dependsOn?: ThreadId[];
  once?: string;
  final?: true;
  lapsed?: true;
  automatic?: true;
  together?: ThreadId[];
  /** Effects that the player said aloud, and that are therefore not applied. */
  saidAloud?: { effects: Effect[]; text: string };
}

/** What most rules read: the sheets alone. */
export type SheetState = Pick<GameState, 'sheets'>;

/** What the rules can read. Screens have one too, for previews and to list the legal steps. */
export interface GameState {
  sheets: Sheets;
  /** Every open roll, and every roll of the thread in focus. */
  rolls: readonly RollRecord[];
  /** The standing threads that follow from the one in focus, as damage follows from an attack. */
  dependents: readonly Thread[];
}

/** The thread that an action continues. */
export interface Focus {
  entries: readonly Entry[];
  /** The entries of its dependents, and of `otherThreads`. */
  related: readonly Entry[];
  attempts: readonly Attempt[];
  answers: readonly Answer[];
}

export const NO_FOCUS: Focus = { entries: [], related: [], attempts: [], answers: [] };

export interface ActionContext extends GameState {
  focus: Focus;
  /** Rolls' ids are drawn apart from the rest, so that a roll keeps its id whatever else its move makes. */
  newId: (kind?: 'roll') => string;
  throwDice: DiceSource;
}

/** A pure function from the game as it stands to what happens. It throws a `Refusal` if the rules forbid it. */
export interface Action {
  actor: SheetId;
  /** The thread to bring into focus. */
  thread?: ThreadId;
  otherThreads?: readonly ThreadId[];
  /** A table or a character that it reads, away from the actor's own table. */
  visits?: SheetId | null;
  /** A roll being changed: the action sees the sheets as if that roll had not paid out. */
  revises?: string;
  run: (context: ActionContext) => EntryDraft[];
}

type Outcome = Pick<EntryDraft, 'title' | 'intents'> & Partial<EntryDraft>;

/** The common case: an action that is a single entry draft. */
export function action(
  actor: SheetId,
  type: EventType,
  run: (context: ActionContext) => Outcome,
): Action {
  return { actor, run: (context) => [{ actor, type, ...run(context) }] };
}

/** The sheets after these intents, for a rule that must see what an earlier step did. */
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

/** The sheets and rolls as these drafts will leave them. */
export function afterDrafts(context: ActionContext, drafts: readonly EntryDraft[]): ActionContext {
  const rolls = drafts.flatMap(({ roll }) => roll ?? []).reduce(upsert, [...context.rolls]);
  const intents = drafts.flatMap((draft) => draft.intents);
  const { attempts, answers } = context.focus;
  const focus = {
    ...context.focus,
    attempts: drafts.flatMap(({ attempt }) => attempt ?? []).reduce(upsert, [...attempts]),
    answers: [...answers, ...drafts.flatMap(({ answer }) => answer ?? [])],
  };
  return { ...context, rolls, focus, sheets: afterIntents(context.sheets, intents) };
}

/** Runs steps in turn, each seeing the sheets and rolls that the last one left. */
export function inTurn(
  context: ActionContext,
  ...steps: ((context: ActionContext) => EntryDraft[])[]
): EntryDraft[] {
  const drafts: EntryDraft[] = [];
  for (const step of steps) drafts.push(...step(afterDrafts(context, drafts)));
  return drafts;
}
