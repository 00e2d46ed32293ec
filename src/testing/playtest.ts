import { stepsOpen } from '@/rules/core/roll/next-step';
// First, since Dexie looks for IndexedDB as it loads.
import 'fake-indexeddb/auto';
import { action, type GameState, type SheetEffect } from '@/rules/core/action/action';
import { unrecorded, type Move } from '@/rules/core/action/move';
import { typedDie, type DiceSource } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import type { RollDefinition } from '@/rules/core/roll/definition';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { nameOf } from '@/rules/core/sheet/sheet';
import { commit } from '@/storage/commit';
import { db } from '@/storage/database';
import { newId } from '@/storage/ids';
import { dependentsOf, latestMatching } from '@/storage/queries';

/** Faces by the role of the die that shows them. Any that the rules do not ask for are ignored. */
export type Faces = Record<string, number | readonly number[] | undefined>;

export function scripted(faces: Faces): DiceSource {
  const unused = new Map(Object.entries(faces).map(([role, each]) => [role, [each ?? []].flat()]));
  return (specs) =>
    specs.map((spec) => {
      const face = unused.get(spec.role)?.shift();
      if (face === undefined) throw new Error(`No face was given for a ${spec.role} die.`);
      return typedDie(spec, face);
    });
}

/** Plays actions through the real commit, on an in-memory IndexedDB, as the screens would. */
export class Playtest implements GameState {
  sheets: GameState['sheets'] = new Map();
  /** Those of the last thread played. */
  rolls: readonly RollRecord[] = [];
  dependents: readonly Thread[] = [];

  private thread: Thread | undefined;

  private constructor(private readonly game: GameRules) {}

  /** Starts from an empty database, with this action. */
  static async from(game: GameRules, first: Move): Promise<Playtest> {
    await Promise.all(db.tables.map((table) => table.clear()));
    const playtest = new Playtest(game);
    await playtest.play(first);
    return playtest;
  }

  /** Starts with only these sheets. */
  static start(game: GameRules, sheets: SheetEffect[]): Promise<Playtest> {
    const setUp = () => ({ title: 'Set up', intents: sheets, final: true }) as const;
    return Playtest.from(
      game,
      unrecorded(action(sheets[0]?.effect.sheet ?? toSheetId(''), 'create', setUp)),
    );
  }

  /** The buttons with such a label that the last roll offers. */
  movesOffered<Form>(
    { steps }: Pick<RollDefinition<unknown, string, Form>, 'steps'>,
    label: RegExp,
  ): Move[] {
    const { thread, sheets, rolls, dependents } = this;
    const roll = thread && latestRollOf(thread);
    if (!roll) throw new Error('Nothing has been rolled.');
    return stepsOpen(steps, { sheets, rolls, dependents, thread }, roll)
      .flatMap((step) => (step.kind === 'group' ? step.steps : [step]))
      .flatMap((step) => (step.kind === 'move' && label.test(step.label) ? step.move : []));
  }

  /** The sheet whose name starts with this. */
  idOf(name: string): SheetId {
    const sheet = [...this.sheets.values()].find((each) => nameOf(each).startsWith(name));
    if (!sheet) throw new Error(`No sheet is called ${name}.`);
    return sheet.id;
  }

  async play(actions: Move | Move[], faces: Faces | DiceSource = {}): Promise<Thread> {
    const source = typeof faces === 'function' ? faces : scripted(faces);
    const chance = { throwDice: source, newId };
    const { last: thread } = await commit(this.game, [actions].flat(), chance);
    if (!thread) throw new Error('The action wrote nothing.');
    this.sheets = new Map((await db.sheets.toArray()).map(({ id, sheet }) => [id, sheet]));
    this.thread = thread;
    this.rolls = thread.rolls;
    this.dependents = await dependentsOf(thread.id);
    return thread;
  }

  async roll(actions: Move | Move[], faces: Faces | DiceSource = {}): Promise<RollRecord> {
    const roll = latestRollOf(await this.play(actions, faces));
    if (!roll) throw new Error('The action rolled nothing.');
    return roll;
  }
}

/** What the Undo button would void. */
export const lastStanding = async (id: SheetId) =>
  (await latestMatching(id, ({ undone }) => !undone, 1))[0];
