import type { SheetState } from '@/rules/core/action/action';
import { adjustByHand, changeByHand, removeItem } from '@/rules/core/action/by-hand';
import type { Move } from '@/rules/core/action/move';
import { removeFoe, type Foes } from '@/rules/core/action/saving';
import { SPARED } from '@/rules/core/attempt/answering';
import { answerOf, isFresh, targetOf, type Target } from '@/rules/core/attempt/attempt';
import { setHidden } from '@/rules/core/attempt/public-foes';
import { questionFor } from '@/rules/core/attempt/resolver';
import { unique } from '@/rules/core/collections';
import type { GameRules } from '@/rules/core/game';
import type { SheetId } from '@/rules/core/ids';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { ask, dismiss, requestsAt } from '@/rules/core/link/requests';
import { rollFree } from '@/rules/core/roll/free-roll';
import { stepsOpen, type NextStep, type StepState } from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { setCondition } from '@/rules/core/sheet/conditions';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { byArrival } from '@/rules/core/sheet/sheet';
import type { PlainSceneRules } from '@/rules/core/table/plain-scenes';
import {
  duplicate,
  rename,
  saveNotes,
  setBinned,
  setPortrait,
  takeSeat,
} from '@/rules/core/table/roster';
import { setRuling } from '@/rules/core/table/rulings';
import { moveSceneUp, type Scenes, type SceneValues } from '@/rules/core/table/scenes';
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

  const step = pick(stepsOpen(steps, { ...table, thread, rolls: thread.rolls, dependents }, roll));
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
      return promised(step.move(pick([4, 9, 12])));
    case 'text':
      return promised(step.move(pick(['+3', '1d6', '-4'])));
    case 'form':
      return fill(step.form, roll);
    case 'note':
      throw new NothingToPick();
  }
}

/** A choice or an overruling for a target of a recent attempt. `fill` gives the choices that a game's own form makes. */
export function answerAtRandom(
  game: GameRules,
  table: RandomTable,
  fill: (target: SheetId) => unknown[] = () => [],
): Move {
  const { threads, pick } = table;
  const { resolver, choose, call } = game.answers;
  const { attempts = [], answers = [] } = pick(
    threads.filter((thread) => !thread.undone && thread.attempts).slice(-2),
  );
  const attempt = pick(attempts);
  const { id } = pick(attempt.targets);
  const last = answerOf(answers, attempt, id);
  const verdict = last && isFresh(last, attempt) ? last.verdict : null;
  const offers = resolver
    .offers(table, questionFor(attempt, id, last), verdict)
    .map(({ choice }) => choice);
  const choosing = [...offers, ...(verdict ? [] : fill(id))].map((choice) =>
    choose(attempt, id, choice, !verdict),
  );
  const calling = call(attempt, id, pick([...resolver.calls(attempt.data), SPARED].slice(0, 2)));
  return pick([...choosing, ...choosing, calling]);
}

/** One or two of these, as targets. */
export const someOf = (pick: Picker, candidates: readonly NamedSheet[]): Target[] =>
  unique([pick(candidates), pick(candidates)].slice(pick([0, 1]))).map(targetOf);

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
    () => setHidden(pick(sheetsOfKind(table, foeKind)).id, pick([true, false])),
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

/** Prepares, orders, starts and ends scenes. An ended one is followed by another, so that there are foes to fight. */
export function sceneMove<Values extends SceneValues>(
  scenes: Scenes<Values>,
  table: RandomTable,
  fresh: () => Values,
): Move | Move[] {
  const { pick } = table;
  const host = pick(sheetsOfKind(table, 'table')).id;
  const all = scenes.at(table, host);
  if (all.length < 2) return scenes.save(host, null, fresh());
  const scene = pick(all);
  return pick([
    scenes.start(scene.id),
    [scenes.end(host), scenes.start(scene.id)],
    scenes.save(host, scene.id, { ...scene, notes: pick(['A trap', 'A friend']) }),
    moveSceneUp(scene.id),
  ]);
}

export const plainSceneMove = <Foe>(
  scenes: PlainSceneRules<Foe>,
  foes: Foes<Foe>,
  table: RandomTable,
) =>
  sceneMove(scenes, table, () => ({
    ...scenes.blank,
    name: 'Ambush',
    lines: [
      { count: 2, foe: table.pick(foes.at(table, table.pick(sheetsOfKind(table, 'table')).id)) },
    ],
  }));
