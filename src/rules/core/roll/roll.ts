import * as v from 'valibot';
import {
  afterDrafts,
  afterIntents,
  isSheetEffect,
  type Action,
  type ActionContext,
  type EntryDraft,
  type GameState,
  type Intent,
} from '../action/action';
import { defineRollMove, type Move } from '../action/move';
import { refuse } from '../action/refusal';
import { answerPayouts } from '../attempt/answering';
import { heardOf } from '../attempt/attempt';
import { keepFollowUpsTrue } from '../attempt/follow-ups';
import { makeAttempt } from '../attempt/making';
import type { Declaration } from '../attempt/resolver';
import { encounterAt } from '../attempt/scene';
import { groupBy, sameData, unique } from '../collections';
import type { Die } from '../dice/dice';
import type { GameRules } from '../game';
import { toThreadId, type SheetId, type ThreadId } from '../ids';
import type { Entry } from '../journal/entry';
import { liveEntries } from '../journal/liveness';
import { mention } from '../journal/thread';
import { nameOf } from '../sheet/sheet';
import { undoDraft } from '../undo/undo';
import type { Awaits, Reading, RollRecord, RollRef } from './roll-record';

type Identity = Pick<
  RollRecord,
  'id' | 'thread' | 'parent' | 'actor' | 'who' | 'title' | 'heard' | 'partners' | 'encounter'
>;

export interface Roll<State> extends Identity {
  dice: Die[];
  rulings: Record<string, string>;
  state: State;
}

/**
 * What a roll gives when it settles, in named parts. Changing the roll replaces only the parts
 * that differ, so marking a success later does not take back Hope that has been spent since.
 */
export type Payouts = Record<string, Intent[]>;

interface RollRules<State> {
  id: string;
  state: v.GenericSchema<unknown, State>;
  read: (roll: Roll<State>, gameState: GameState) => Pick<Reading, 'verdict'> & Partial<Reading>;
  awaits?: (roll: Roll<State>, gameState: GameState) => Awaits | null;
  payouts?: (roll: Roll<State>, gameState: GameState) => Payouts;
  /** What it does to others, for their owners to resolve. */
  attempt?: (roll: Roll<State>, gameState: GameState) => Declaration | null;
  /** Like damage, it reads the same whatever its targets answer. */
  isOneWay?: true | ((roll: Roll<State>) => boolean);
  /** What a follow-up, such as damage, needs of this roll. A change to that undoes the follow-ups. */
  followUpsNeed?: (record: RollRecord) => unknown;
}

interface Beginning<State> {
  actor: SheetId;
  title: string;
  state: State;
  dice?: Die[];
  costs?: Intent[];
  rulings?: Record<string, string>;
  parent?: Pick<RollRecord, 'id' | 'thread'>;
  /** The roller's name, if their sheet is not on this device. */
  who?: string;
  partners?: SheetId[];
  dependsOn?: ThreadId[];
}

interface Step<State> {
  state?: State;
  dice?: Die[];
  costs?: Intent[];
  /** Settle now, and give up any reroll that is still possible. */
  settle?: boolean;
}

const UNREAD = { terms: [], total: null, outcome: null, tone: 'neutral', notes: [] } as const;

/** Gives one kind of roll the shared life cycle: gathering, thrown, settled. */
export function defineRoll<State>(rules: RollRules<State>) {
  function parse(record: RollRecord): Roll<State> {
    const { id, thread, parent, actor, who, title, dice, rulings, heard, partners, encounter } =
      record;
    const state = v.parse(rules.state, record.state);
    const identity = { id, thread, parent, actor, who, title, ...(partners && { partners }) };
    return {
      ...identity,
      state,
      dice,
      rulings,
      ...(heard && { heard }),
      ...(encounter && { encounter }),
    };
  }

  function find({ rolls }: GameState, id: string): RollRecord {
    const record = rolls.find((each) => each.id === id && each.kind === rules.id);
    return record ?? refuse('That roll has been undone.');
  }

  function attemptOf(context: ActionContext, roll: Roll<State>) {
    const { id, thread, actor: source, title, heard = [] } = roll;
    // A roll that is being kept from another thread has not changed, and its answers are not in view.
    const isOutOfFocus = heard.length > 0 && !context.focus.attempts.some((each) => each.id === id);
    const declaration = !isOutOfFocus && rules.attempt?.(roll, context);
    const made = declaration && makeAttempt(context, declaration, { id, thread, source, title });
    if (!made) return { roll, published: {}, answers: [] };

    const { attempt, isChanged, answers } = made;
    const isOneWay = rules.isOneWay === true || rules.isOneWay?.(roll);
    const standing = afterDrafts(context, answers).focus.answers;
    return {
      roll: { ...roll, heard: isOneWay ? [] : heardOf(attempt, standing) },
      published: isChanged ? { attempt, alsoIn: attempt.log } : {},
      answers,
    };
  }

  /** Costs are paid at once, and rewards only on settling. */
  function advance(
    context: ActionContext,
    thrown: Roll<State>,
    costs: Intent[],
    settle: boolean,
  ): EntryDraft[] {
    const gameState = { ...context, sheets: afterIntents(context.sheets, costs) };
    const { roll, published, answers } = attemptOf(gameState, thrown);
    const wanted = rules.awaits?.(roll, gameState) ?? null;
    const awaits = settle && wanted === 'option' ? null : wanted;
    const stage = awaits === 'rolls' ? 'gathering' : awaits ? 'thrown' : 'settled';
    const reading = { ...UNREAD, terms: [], notes: [], ...rules.read(roll, gameState) };
    const record: RollRecord = { ...roll, ...reading, kind: rules.id, stage, awaits };
    const payouts = awaits ? {} : (rules.payouts?.(roll, gameState) ?? {});
    const { actor, thread, title } = roll;
    return [
      { type: 'roll', title, actor, thread, roll: record, ...published, intents: costs },
      ...payoutDrafts(record, payouts, context.focus.entries),
      ...answers,
    ];
  }

  function begin(context: ActionContext, start: Beginning<State>): EntryDraft[] {
    const { actor, title, state, parent, dependsOn, partners, dice = [], rulings = {} } = start;
    if (!parent) refuseIfUnfinished(context, actor);
    const { costs = [] } = start;
    const id = context.newId('roll');
    const who = start.who ?? nameOf(context.sheets.get(actor));
    const place = { id, thread: parent?.thread ?? toThreadId(id), parent: parent?.id ?? null };
    const identity = { ...place, actor, who, title, ...(partners && { partners }) };
    // Paying for it may be what begins the combat.
    const encounter = encounterAt({ sheets: afterIntents(context.sheets, costs) }, actor);
    const roll = {
      ...identity,
      state,
      dice,
      rulings,
      ...(rules.attempt && { heard: [] }),
      ...(encounter && { encounter }),
    };
    return advance(context, roll, costs, false).map((draft) => ({
      ...draft,
      dependsOn,
    }));
  }

  type Stepper = (roll: Roll<State>, context: ActionContext, record: RollRecord) => Step<State>;

  function step(context: ActionContext, id: string, take: Stepper): EntryDraft[] {
    const record = find(context, id);
    const roll = parse(record);
    const {
      state = roll.state,
      dice = roll.dice,
      costs = [],
      settle,
    } = take(roll, context, record);
    return advance(context, { ...roll, state, dice }, costs, settle ?? record.stage === 'settled');
  }

  /** A step, with whatever it means for the follow-ups that have been rolled. */
  function revise(context: ActionContext, id: string, take: Stepper): EntryDraft[] {
    const drafts = step(context, id, take);
    const { followUpsNeed = ({ outcome, notes }) => [outcome, notes] } = rules;
    const [before, after] = [find(context, id), find(afterDrafts(context, drafts), id)];
    if (!sameData(followUpsNeed(before), followUpsNeed(after)))
      return [
        ...context.dependents.map((each) => undoDraft(each, context.focus.related)),
        ...drafts,
      ];
    const declared = context.dependents.length > 0 && rules.attempt?.(parse(after), context);
    return declared
      ? [...keepFollowUpsTrue(context, declared.resolver, after.heard ?? []), ...drafts]
      : drafts;
  }

  /** The next step of an open roll, or a change to a settled one. */
  const change = ({ id, thread, actor }: RollRef, take: Stepper): Action => ({
    actor,
    thread,
    revises: id,
    run: (context) => revise(context, id, take),
  });

  const settling: Stepper = (_roll, _context, { stage }) =>
    stage === 'settled' ? refuse('That roll is already settled.') : { settle: true };

  return {
    id: rules.id,
    is: (record: RollRecord) => record.kind === rules.id,
    parse,
    get: (gameState: GameState, id: string) => parse(find(gameState, id)),
    begin,
    step,
    change,
    hear: (context: ActionContext, id: string) => revise(context, id, () => ({})),
    settle: (context: ActionContext, { id }: RollRecord) => step(context, id, settling),
    keep: defineRollMove(`keep-${rules.id}`, (roll) => change(roll, settling)),
  };
}

export function refuseIfUnfinished({ rolls }: GameState, actor: SheetId): void {
  const unfinished = rolls.find(
    (roll) => roll.actor === actor && (roll.awaits === 'choice' || roll.awaits === 'rolls'),
  );
  if (unfinished) refuse(`${mention(unfinished)} is not finished. Finish it or undo it first.`);
}

export const childrenOf = ({ rolls }: GameState, parent: { id: string }) =>
  rolls.filter((roll) => roll.parent === parent.id);

/** The live entries that paid this roll out. */
export const payoutEntries = <T extends Entry>(thread: readonly T[], rollId: string) =>
  liveEntries(thread).filter((entry) => entry.once?.startsWith(`${rollId}/`));

function payoutDrafts(roll: RollRecord, payouts: Payouts, thread: readonly Entry[]): EntryDraft[] {
  const due = new Map(Object.entries(payouts).map(([part, each]) => [`${roll.id}/${part}`, each]));
  const own = payoutEntries(thread, roll.id).filter(
    ({ once }) => !once?.startsWith(answerPayouts(roll.id)),
  );
  const paid = groupBy(own, (entry) => entry.once ?? '');
  return unique([...due.keys(), ...paid.keys()]).flatMap((once) => {
    const intents = due.get(once) ?? [];
    if (isSamePayout(intents, paid.get(once) ?? [])) return [];
    // Earlier payouts are voided again, or voiding their replacement would bring them back.
    const voids = thread.filter((entry) => entry.once === once);
    const { id: rollId, actor, title } = roll;
    return [{ type: 'payout', title, actor, thread: roll.thread, rollId, once, voids, intents }];
  });
}

function isSamePayout(intents: readonly Intent[], entries: readonly Entry[]): boolean {
  const due = intents.map((intent) => (isSheetEffect(intent) ? intent.effect : intent.text));
  const paid = entries.flatMap(({ effects, event }) => [
    ...effects,
    ...(event.told ?? []),
    ...event.changes.filter((change) => change.spoken).map((change) => change.text),
  ]);
  const sorted = (values: unknown[]) => values.map((value) => JSON.stringify(value)).sort();
  return sameData(sorted(due), sorted(paid));
}

/** The open rolls that an action keeps as they fell, because their roller has moved on. */
export function lapsedRolls({ rolls }: GameState, next: Action): RollRecord[] {
  const waitsOnOthers = (roll: RollRecord) =>
    rolls.some((other) => other.id === roll.parent && other.stage !== 'settled');
  return rolls.filter(
    (roll) =>
      roll.awaits === 'option' &&
      roll.actor === next.actor &&
      roll.thread !== next.thread &&
      !waitsOnOthers(roll),
  );
}

/** Keeps an open roll of any kind as it fell. */
export function keepRoll(game: GameRules, record: RollRecord): Move {
  const kind = game.openRolls.find(({ id }) => id === record.kind);
  return kind?.keep(record) ?? refuse(`${mention(record)} cannot be kept.`);
}
