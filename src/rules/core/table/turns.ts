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
import { toThreadId, type SheetId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import type { Placed } from '../sheet/define-sheet';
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

export type Turns = ReturnType<typeof defineTurns>;

export function newBatch(context: ActionContext): Batch {
  const id = context.newId('roll');
  return { id, thread: toThreadId(id) };
}

/** Whoever follows, or undefined at the end of the round. */
function following(order: readonly Turn[], turn: Combat['turn']): Turn | undefined {
  const at = order.findIndex(({ id }) => id === turn?.id);
  const hasLeft = turn !== null && at < 0;
  const rest = hasLeft
    ? order.filter(({ initiative }) => (initiative ?? 0) <= turn.initiative)
    : order.slice(at + 1);
  return rest.find(({ initiative, isOut }) => initiative !== null && !isOut);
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
      const title = next ? `Round ${round}: ${next.name}’s turn` : `Round ${round}`;
      const draft = (intents: Intent[]): EntryDraft[] => [
        { type: 'turn', title, actor: id, thread: batch.thread, intents },
      ];
      const host = combatTables.on(combat);
      const ending = fighterIn(context, combat, combat.turn?.id);
      const renewed = round > combat.round ? rules.fighters(context, combat) : [];
      const passing = [
        ...assuming(
          host.set('round', round),
          host.set('turn', next ? { id: next.id, initiative: next.initiative ?? 0 } : null),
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
  return { order, ...moves, moves: Object.values(moves) };
}

export const isTurnOf = (gameState: SheetState, id: SheetId) =>
  combatOf(gameState, id).turn?.id === id;
