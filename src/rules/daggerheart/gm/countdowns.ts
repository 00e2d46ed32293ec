import { action, type Action, type Intent } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { orRefuse, refuse } from '@/rules/core/action/refusal';
import { totalOf } from '@/rules/core/dice/dice';
import { diceFor, parseNotation, termsFor } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { sumOf } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireRoom, worded } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import type { Outcome } from '../roll/duality';
import { tables, type Countdown, type CountdownKind, type Loop, type Table } from './table';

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
  if (left.value + by > 0) return [add('left', by)];
  const start = loop === 'once' ? 0 : Math.min(MAX_COUNTDOWN, (left.limit ?? 0) + LOOP_STEPS[loop]);
  if (start <= 0) return [worded(add('left', by), `${name} fires`)];
  return [
    limit('left', start),
    worded(add('left', start), `${name} fires, and starts again at ${start}`),
  ];
}

export function ticksFromRoll(table: Table, outcome: Outcome | null): Intent[] {
  return table.countdowns
    .filter((countdown) => !countdown.paused && !hasFired(countdown))
    .flatMap((countdown) => {
      const ticks = ticksFor(countdown.kind, outcome);
      return ticks > 0 ? tick(table, countdown, -ticks) : [];
    });
}

/** `start` is a number, or dice to roll for it. */
export const addCountdown = defineMove(
  'add-countdown',
  (id: SheetId, name: string, kind: CountdownKind, start: string, loop: Loop = 'once') =>
    action(id, 'countdown', (context) => {
      const table = tables.get(context, id);
      const title = requireName(name, 'countdown');
      const formula = orRefuse(parseNotation(start));
      const dice = context.throwDice(diceFor(formula, 'start'));
      const value = sumOf(termsFor(dice, 'start', { label: 'Start', value: formula.flat }));
      if (value < 1 || value > MAX_COUNTDOWN) {
        refuse(`A countdown starts from 1 to ${MAX_COUNTDOWN}, not from ${value}.`);
      }
      const left = { value, limit: value };
      const countdown = { id: context.newId(), name: title, kind, loop, paused: false, left };
      const rolled = dice.length > 0 ? ` (rolled ${totalOf(dice)})` : '';
      return {
        title: `${title} starts at ${value}${rolled}`,
        intents: [tables.on(table).put('countdowns', countdown)],
      };
    }),
);

function onCountdown(
  id: SheetId,
  countdownId: string,
  change: (table: Table, countdown: Countdown) => { title: string; intents: Intent[] },
): Action {
  return action(id, 'countdown', (context) => {
    const table = tables.get(context, id);
    return change(table, itemIn(table.countdowns, countdownId, 'countdown'));
  });
}

export const tickCountdown = defineMove(
  'tick-countdown',
  (id: SheetId, countdownId: string, by: number) =>
    onCountdown(id, countdownId, (table, countdown) => {
      requireRoom(countdown.left, by, countdown.name, 'ticks left');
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
      title: `${paused ? 'Paused' : 'Resumed'} ${countdown.name}`,
      intents: [tables.on(table).item('countdowns', countdown).set('paused', paused)],
    })),
);
