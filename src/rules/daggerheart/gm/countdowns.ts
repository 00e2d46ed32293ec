import * as v from 'valibot';
import {
  action,
  type Action,
  type ActionContext,
  type Intent,
  type SheetEffect,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { orRefuse, refuse } from '@/rules/core/action/refusal';
import { totalOf } from '@/rules/core/dice/dice';
import { diceFor, parseNotation, termsFor } from '@/rules/core/dice/notation';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { sumOf } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { privateLog } from '@/rules/core/sheet/sheet';
import { quietly, requireRoom, worded } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import type { Tag } from '../abilities/modifier';
import type { Outcome } from '../roll/duality';
import type { CountdownKind, Loop } from './countdown-kinds';
import { countdownName, countdownNotes, dropCountdown, isSecret } from './countdown-notes';
import { countdownList, tables, type Countdown, type Table } from './table';

export const MAX_COUNTDOWN = 99;

/** DH-8's last column. */
const TICKS: Record<Outcome, { progress: number; consequence: number }> = {
  critical: { progress: 3, consequence: 0 },
  'success-hope': { progress: 2, consequence: 0 },
  'success-fear': { progress: 1, consequence: 1 },
  'failure-hope': { progress: 0, consequence: 2 },
  'failure-fear': { progress: 0, consequence: 3 },
};

/** DH-33. Progress and consequence wait until the roll's outcome is known. */
function ticksFor(kind: CountdownKind, outcome: Outcome | null): number {
  if (kind === 'standard') return 1;
  return kind === 'long-term' || outcome === null ? 0 : TICKS[outcome][kind];
}

export const hasFired = ({ left }: Countdown) => left.value === 0;

const LOOP_STEPS = { same: 0, rising: 1, falling: -1 };

/** DH-33: a loop starts again as it fires, perhaps from one more or one fewer. */
export function tick(table: Table, countdown: Countdown, by: number): Intent[] {
  const { name, loop, left } = countdown;
  const { add, limit } = tables.on(table).item('countdowns', countdown);
  const told = (effect: SheetEffect, words?: string) =>
    isSecret(countdown) ? quietly(effect) : words ? worded(effect, words) : effect;
  if (left.value + by > 0) return [told(add('left', by))];

  const start = loop === 'once' ? 0 : Math.min(MAX_COUNTDOWN, (left.limit ?? 0) + LOOP_STEPS[loop]);
  if (start <= 0) return [told(add('left', by), `${name} fires`), add('fired', 1)];
  return [
    limit('left', start),
    told(add('left', start), `${name} fires, and starts again at ${start}`),
    add('fired', 1),
  ];
}

export function ticksFromRoll(
  table: Table,
  outcome: Outcome | null,
  tags: readonly Tag[],
): Intent[] {
  return table.countdowns
    .filter((countdown) => !countdown.paused && !hasFired(countdown))
    .filter(({ on }) => on.every((tag) => tags.includes(tag)))
    .flatMap((countdown) => {
      const ticks = ticksFor(countdown.kind, outcome);
      return ticks > 0 ? tick(table, countdown, -ticks) : [];
    });
}

type Starting = Omit<v.InferInput<typeof countdownList.item>, 'left'> & {
  name: string;
  isSecret?: boolean;
  owner?: SheetId;
};

export function startCountdown(
  table: Table,
  { isSecret = false, owner, ...given }: Starting,
  value: number,
): Intent[] {
  const { id, name } = given;
  if (value < 1 || value > MAX_COUNTDOWN)
    refuse(`A countdown starts from 1 to ${MAX_COUNTDOWN}, not from ${value}.`);
  const countdown = countdownList.make({
    ...given,
    name: isSecret ? '' : name,
    left: { value, limit: value },
  });
  const place = { id: toSheetId(id), log: privateLog(table.id) };
  return [
    tables.on(table).put('countdowns', countdown),
    ...(isSecret ? [countdownNotes.create(place, { name, owner: owner ?? null })] : []),
  ];
}

/** `start` is a number, or dice to roll for it. */
export function throwStart({ throwDice }: ActionContext, start: string) {
  const formula = orRefuse(parseNotation(start));
  const dice = throwDice(diceFor(formula, 'start'));
  return { dice, value: sumOf(termsFor(dice, 'start', { label: 'Start', value: formula.flat })) };
}

export const addCountdown = defineMove(
  'add-countdown',
  (
    id: SheetId,
    typedName: string,
    kind: CountdownKind,
    start: string,
    loop: Loop = 'once',
    isSecret: boolean = false,
  ) =>
    action(id, 'countdown', (context) => {
      const name = requireName(typedName, 'countdown');
      const { dice, value } = throwStart(context, start);
      const countdown = { id: context.newId(), name, kind, loop, isSecret };
      const rolled = dice.length > 0 ? ` (rolled ${totalOf(dice)})` : '';
      return {
        title: isSecret ? 'A secret countdown starts' : `${name} starts at ${value}${rolled}`,
        intents: startCountdown(tables.get(context, id), countdown, value),
      };
    }),
);

function onCountdown(
  id: SheetId,
  countdownId: string,
  change: (
    table: Table,
    countdown: Countdown,
    gameState: SheetState,
  ) => { title: string; intents: Intent[] },
): Action {
  return action(id, 'countdown', (context) => {
    const table = tables.get(context, id);
    return change(table, itemIn(table.countdowns, countdownId, 'countdown'), context);
  });
}

export const tickCountdown = defineMove(
  'tick-countdown',
  (id: SheetId, countdownId: string, by: number) =>
    onCountdown(id, countdownId, (table, countdown) => {
      requireRoom(countdown.left, by, countdown.name || 'That countdown', 'ticks left');
      return {
        title: by < 0 ? 'Countdown ticked' : 'Countdown wound back',
        intents: tick(table, countdown, by),
      };
    }),
);

export const pauseCountdown = defineMove(
  'pause-countdown',
  (id: SheetId, countdownId: string, paused: boolean) =>
    onCountdown(id, countdownId, (table, countdown) => ({
      title: `${paused ? 'Paused' : 'Resumed'} ${countdown.name || 'a countdown'}`,
      intents: [tables.on(table).item('countdowns', countdown).set('paused', paused)],
    })),
);

export const revealCountdown = defineMove('reveal-countdown', (id: SheetId, countdownId: string) =>
  onCountdown(id, countdownId, (table, countdown, gameState) => {
    const name = countdownName(gameState, countdown);
    return {
      title: `Revealed ${name}`,
      intents: [tables.on(table).item('countdowns', countdown).set('name', name)],
    };
  }),
);

export const removeCountdown = defineMove('remove-countdown', (id: SheetId, countdownId: string) =>
  onCountdown(id, countdownId, (table, countdown, gameState) => ({
    title: `Removed ${countdown.name || 'a countdown'}`,
    intents: dropCountdown(gameState, table, countdown),
  })),
);
