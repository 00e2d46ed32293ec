import {
  action,
  afterIntents,
  assuming,
  inTurn,
  type Action,
  type ActionContext,
  type EntryDraft,
  type Intent,
  type SheetState,
} from '../action/action';
import { defineMove } from '../action/move';
import { refuse } from '../action/refusal';
import { isHidden, UNSEEN } from '../attempt/hiding';
import { foesElsewhere, type FoeView } from '../attempt/public-foes';
import { toThreadId, type SheetId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import type { Placed } from '../sheet/define-sheet';
import { isPrivate } from '../sheet/sheet';
import {
  closeCombat,
  combatOf,
  combatTables,
  guestsOf,
  openCombat,
  requireCombat,
  type Combat,
} from './combat';

// Turns in initiative order. A game says who fights, and what a turn does to them.

/** Several rolls that belong to one action, and are undone with it. */
export type Batch = Pick<RollRecord, 'id' | 'thread'>;

interface Fighter extends Placed {
  name: string;
  initiative: number | null;
}

export interface Turn {
  id: SheetId;
  name: string;
  initiative: number | null;
  isOut: boolean;
}

interface TurnRules<F> {
  /** Everyone at this table, or this character alone, whose sheet is on this device. */
  fighters: (gameState: SheetState, combat: Combat) => F[];
  tiebreak: (fighter: F) => number;
  isOut: (fighter: F) => boolean;
  /** Rolls initiative. */
  join: (context: ActionContext, fighter: F, batch?: Batch) => EntryDraft[];
  leave: (fighter: F) => Intent[];
  startRound: (fighter: F, round: number) => Intent[];
  startTurn: (fighter: F) => Intent[];
  /** Rolls that a turn's start calls for. */
  rollAtStart?: (context: ActionContext, fighter: F, batch: Batch) => EntryDraft[];
  endTurn: (fighter: F) => Intent[];
}

export type Turns = Omit<ReturnType<typeof defineTurns>, 'placeOf'>;

export function newBatch(context: ActionContext): Batch {
  const id = context.newId('roll');
  return { id, thread: toThreadId(id) };
}

/** Whoever follows, or undefined at the end of the round. */
function following(order: readonly Turn[], turn: Combat['turn']): Turn | undefined {
  const at = order.findIndex(({ id }) => id === turn?.id);
  const hasLeft = turn !== null && at < 0;
  const wasToAct = ({ id, initiative }: Turn) =>
    turn?.rest?.includes(id) ?? (initiative ?? 0) <= (turn?.initiative ?? 0);
  const rest = hasLeft ? order.filter(wasToAct) : order.slice(at + 1);
  return rest.find(({ initiative, isOut }) => initiative !== null && !isOut);
}

/** It is published, so it holds no foe's initiative. */
function turnOf(
  gameState: SheetState,
  order: readonly Turn[],
  { id, initiative }: Turn,
): Combat['turn'] {
  const isFoe = isPrivate(gameState.sheets.get(id)?.log ?? id);
  const rest = order.slice(order.findIndex((each) => each.id === id) + 1).map((each) => each.id);
  return { id, initiative: isFoe ? 0 : (initiative ?? 0), rest };
}

/** On a player's device, each revealed foe goes into the place that was published for it. */
function withFoesElsewhere(order: readonly Turn[], foes: readonly FoeView[]): Turn[] {
  const placed = foes
    .filter(({ place }) => place !== null)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return placed.reduce<Turn[]>(
    (all, { id, name, place, isDown }) =>
      all.toSpliced(place ?? 0, 0, { id, name, initiative: null, isOut: isDown }),
    [...order],
  );
}

export function defineTurns<F extends Fighter>(rules: TurnRules<F>) {
  const fighterIn = (gameState: SheetState, combat: Combat, id: SheetId | undefined) =>
    rules.fighters(gameState, combat).find((fighter) => fighter.id === id);

  /** Highest first. Those who have not rolled come last. */
  function order(gameState: SheetState, combat: Combat): Turn[] {
    const here = rules.fighters(gameState, combat).map((fighter) => ({
      ...fighter,
      isOut: rules.isOut(fighter),
      tiebreak: rules.tiebreak(fighter),
    }));
    const guests = guestsOf(combat).map((guest) => ({ ...guest, isOut: false, tiebreak: 0 }));
    const rank = ({ initiative }: Turn) => initiative ?? Number.MIN_SAFE_INTEGER;
    return [...here, ...guests].sort((a, b) => rank(b) - rank(a) || b.tiebreak - a.tiebreak);
  }

  const start = (id: SheetId): Action => ({
    actor: id,
    run: (context) => {
      const combat = combatOf(context, id);
      const batch = newBatch(context);
      const opening = {
        type: 'combat',
        title: 'Combat began',
        actor: id,
        thread: batch.thread,
      } as const;
      const fighters = rules.fighters(context, combat).filter((fighter) => !rules.isOut(fighter));
      return inTurn(
        context,
        () => [{ ...opening, intents: openCombat(context, combat) }],
        ...fighters.map((fighter) => (now: ActionContext) => rules.join(now, fighter, batch)),
      );
    },
  });

  /** For a latecomer. */
  const join = (id: SheetId): Action => ({
    actor: id,
    run: (context) => {
      const fighter =
        fighterIn(context, requireCombat(context, id), id) ?? refuse('They have left.');
      if (fighter.initiative !== null) refuse(`${fighter.name} is already in this combat.`);
      return rules.join(context, fighter);
    },
  });

  function passTurn(context: ActionContext, combat: Combat) {
    const turns = order(context, combat);
    const next = following(turns, combat.turn);
    if (next) return { next, round: combat.round };
    const first = following(turns, null) ?? refuse('Nobody in the order is able to act.');
    // A character with no table waits between rounds, while the others take their turns elsewhere.
    const isSolo = context.sheets.get(combat.id)?.kind !== 'table';
    return { next: isSolo ? undefined : first, round: combat.round + 1 };
  }

  const nextTurn = (id: SheetId): Action => ({
    actor: id,
    run: (context) => {
      const combat = requireCombat(context, id);
      const { next, round } = passTurn(context, combat);
      const batch = newBatch(context);
      const name = next && (isHidden(context.sheets.get(next.id)) ? UNSEEN : next.name);
      const title = name ? `Round ${round}: ${name}’s turn` : `Round ${round}`;
      const draft = (intents: Intent[]): EntryDraft[] => [
        { type: 'turn', title, actor: id, thread: batch.thread, intents },
      ];
      const host = combatTables.on(combat);
      const ending = fighterIn(context, combat, combat.turn?.id);
      const renewed = round > combat.round ? rules.fighters(context, combat) : [];
      const passing = [
        ...assuming(
          host.set('round', round),
          host.set('turn', next ? turnOf(context, order(context, combat), next) : null),
        ),
        ...(ending ? rules.endTurn(ending) : []),
        ...renewed.flatMap((fighter) => rules.startRound(fighter, round)),
      ];
      const starting = fighterIn(
        { sheets: afterIntents(context.sheets, passing) },
        combat,
        next?.id,
      );
      if (!starting) return draft(passing);
      return inTurn(
        context,
        () => draft([...passing, ...rules.startTurn(starting)]),
        (now) => rules.rollAtStart?.(now, starting, batch) ?? [],
      );
    },
  });

  const end = (id: SheetId): Action =>
    action(id, 'combat', (context) => {
      const combat = requireCombat(context, id);
      const leaving = rules.fighters(context, combat).flatMap(rules.leave);
      return { title: 'Combat ended', intents: [...closeCombat(combat), ...leaving] };
    });

  const moves = {
    start: defineMove('start-combat', start),
    join: defineMove('join-combat', join),
    nextTurn: defineMove('next-turn', nextTurn),
    end: defineMove('end-combat', end),
  };
  /** A foe's place among those that players can see. Null until it has rolled. */
  function placeOf(gameState: SheetState, { id, initiative }: F): number | null {
    if (initiative === null) return null;
    const seen = order(gameState, combatOf(gameState, id)).filter(
      (each) => !isHidden(gameState.sheets.get(each.id)),
    );
    return seen.findIndex((each) => each.id === id);
  }

  const shownOrder = (gameState: SheetState, combat: Combat) =>
    withFoesElsewhere(order(gameState, combat), foesElsewhere(gameState, combat.id));

  return { order: shownOrder, placeOf, ...moves, moves: Object.values(moves) };
}

export const isTurnOf = (gameState: SheetState, id: SheetId) =>
  combatOf(gameState, id).turn?.id === id;
