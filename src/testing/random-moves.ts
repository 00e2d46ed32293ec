import type { SheetState } from '@/rules/core/action/action';
import { adjustByHand, changeByHand, removeItem } from '@/rules/core/action/by-hand';
import type { Move } from '@/rules/core/action/move';
import { removeFoe } from '@/rules/core/action/saving';
import type { GameRules } from '@/rules/core/game';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { ask, dismiss, requestsAt } from '@/rules/core/link/requests';
import { rollFree } from '@/rules/core/roll/free-roll';
import type { NextStep, StepState } from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { setCondition } from '@/rules/core/sheet/conditions';
import { byArrival } from '@/rules/core/sheet/sheet';
import {
  duplicate,
  rename,
  saveNotes,
  setBinned,
  setPortrait,
  takeSeat,
} from '@/rules/core/table/roster';
import { setRuling } from '@/rules/core/table/rulings';
import { seededUint32 } from './seeded';

export type Picker = <T>(options: readonly T[]) => T;

export interface RandomTable extends SheetState {
  /** All that has happened, oldest first. */
  threads: readonly Thread[];
  pick: Picker;
}

/** The moves to choose from, legal or not. */
export type RandomMoves = (table: RandomTable) => (() => Move | Move[])[];

export class NothingToPick extends Error {}

export function picker(seed: number): Picker {
  const next = seededUint32(seed);
  return (options) => {
    const option = options[next() % options.length];
    if (option === undefined) throw new NothingToPick();
    return option;
  };
}

/** In the order that they came, which unlike the map's is the same in every run. */
export const sheetsOfKind = ({ sheets }: SheetState, kind: string) =>
  [...sheets.values()].filter((sheet) => sheet.kind === kind && !sheet.binned).sort(byArrival);

/** The rolls that could still be played on. */
export const recentRolls = ({ threads }: RandomTable) =>
  threads.flatMap((thread) => (thread.undone ? [] : thread.rolls)).slice(-2);

/** Each move that came from a list of next steps. The rules must not refuse it. */
export const OFFERED = new WeakSet<Move>();

/** One of the steps that the screen would offer for a recent roll. `fill` fills in the game's own forms. */
export function offeredStep<Form>(
  table: RandomTable,
  steps: (state: StepState, roll: RollRecord) => NextStep<Form>[],
  fill: (form: Form, roll: RollRecord) => Move | Move[],
): Move | Move[] {
  const { threads, pick } = table;
  const standing = threads.filter(({ undone }) => !undone);
  const thread = pick(standing.filter(latestRollOf).slice(-2));
  const roll = pick([latestRollOf(thread)].flatMap((each) => each ?? []));
  const dependents = standing.filter(({ dependsOn }) => dependsOn.includes(thread.id));
  const isRemote = () => pick([false, true]);
  const step = pick(steps({ ...table, thread, rolls: thread.rolls, dependents, isRemote }, roll));
  function promised(move: Move): Move {
    OFFERED.add(move);
    return move;
  }
  switch (step.kind) {
    case 'move':
      return promised(step.move);
    case 'group':
      return promised(pick(step.steps).move);
    case 'choice':
      return promised(pick(step.options).move);
    case 'number':
      return promised(step.move(pick([4, 9, 14])));
    case 'text':
      return promised(step.move(pick(['+3', '1d6', '-4'])));
    case 'form':
      return fill(step.form, roll);
    case 'note':
      throw new NothingToPick();
  }
}

/** The moves that every game has. */
export function coreMoves(game: GameRules, table: RandomTable, foeKind: string): (() => Move)[] {
  const { pick } = table;
  const host = pick(sheetsOfKind(table, 'table'));
  const pc = pick(sheetsOfKind(table, 'character'));
  const asking = { kind: 'roll', to: pc.id, from: 'The GM', endsOnRollBy: pc.id };
  const wording = { name: 'It', counts: 'points' } as const;
  const adding = (track: string, by: number) =>
    ({ effect: { op: 'add', sheet: pc.id, track, by }, log: pc.log, wording }) as const;
  const ruling = pick(game.rulings);
  const rare = [
    () =>
      setBinned(
        pick([...table.sheets.values()].filter(({ kind }) => kind === 'character')).id,
        pick([true, false, false]),
      ),
    () => duplicate(pc.id),
    () => takeSeat(pc.id, pick([host.id, host.id, null])),
    () => removeFoe(pick(sheetsOfKind(table, foeKind).slice(1)).id),
    () => removeItem(pc.id, pick(pc.items).id),
    () => rename(pc.id, pick(['Ada', 'Bo'])),
  ];
  return [
    () => pick(rare)(),
    () => setRuling(pc.id, ruling, pick(ruling.options).id),
    () =>
      pick([saveNotes(pc.id, pick(['North', 'South'])), setPortrait(pc.id, pick(['face', null]))]),
    () => adjustByHand(adding(pick(Object.keys(pc.tracks)), pick([-1, 1]))),
    () =>
      changeByHand(pc.id, 'Changed', [
        { effect: { op: 'set', sheet: pc.id, field: 'player', value: 'Cy' }, log: pc.log },
      ]),
    () => ask(host.id, 'Called for a roll', [asking], pick([null, 12])),
    () => dismiss(host.id, pick(requestsAt(table, host.id))),
    () => rollFree(pc.id, '2d6'),
    () => setCondition(pc.id, pick(['Hidden', 'Vulnerable']), pick([true, false])),
  ];
}
