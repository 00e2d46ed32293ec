import { unique, upsert } from '../collections';
import type { SheetId, ThreadId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import { hostOf } from '../sheet/sheet';
import { FORMAT, inOrder, orderOf, sheetsTouchedBy, type Change, type Entry } from './entry';
import { liveEntries } from './liveness';

/** One row of History: an action, or a roll with all its stages and child rolls. */
export interface Thread {
  id: ThreadId;
  game: string;
  /** Of its latest step, so a roll that changes comes back to the top. */
  order: string;
  time: number;
  session: string | null;
  /** The device that began it. */
  device: string;
  /** How many of its actions stand. */
  steps: number;
  type: string;
  title: string;
  actor: SheetId;
  who: string;
  /** The table that it happened at, or the character who has none. */
  host: SheetId;
  /** In the order that they began. */
  rolls: RollRecord[];
  /** The roll that changed last. */
  latestRoll: string | null;
  changes: Change[];
  /** Its actors, the sheets that it touched, and their table. */
  involves: SheetId[];
  dependsOn: ThreadId[];
  undone: boolean;
  final: boolean;
}

export const isUndo = (entry: Entry) => entry.event.type === 'undo';

export const isPlay = (entry: Entry) => !isUndo(entry) && entry.event.type !== 'redo';

/** The ids of the actions that make up a thread, less any that were taken back. */
export function standingSteps(entries: readonly Entry[]): string[] {
  const standing = liveEntries(entries.filter(isPlay));
  return unique(
    standing.filter(({ event }) => event.type !== 'take-back').map(({ action }) => action),
  );
}

export function summarise(entries: readonly Entry[]): Thread | undefined {
  const play = inOrder(entries).filter(isPlay);
  const [first] = play;
  const last = play.at(-1);
  if (!first || !last) return undefined;
  // Leaving the undo out keeps an undone roll readable, to be shown struck through.
  const standing = liveEntries(play);
  const records = standing.flatMap((entry) => (entry.format === FORMAT && entry.event.roll) || []);
  const involved = play.flatMap((entry) => [entry.actor, entry.log, ...sheetsTouchedBy(entry)]);
  return {
    id: first.thread,
    game: first.game,
    order: orderOf(last),
    time: last.time,
    device: first.device,
    session: first.session,
    steps: standingSteps(entries).length,
    type: first.event.type,
    title: first.event.title,
    actor: first.actor,
    who: first.event.who,
    host: hostOf(first.log),
    rolls: records.reduce<RollRecord[]>(upsert, []),
    latestRoll: records.at(-1)?.id ?? null,
    changes: standing.flatMap((entry) => entry.event.changes),
    involves: unique(involved.map(hostOf)),
    dependsOn: unique(play.flatMap((entry) => entry.dependsOn)),
    undone: liveEntries(entries).some(isUndo),
    final: play.some((entry) => entry.event.final),
  };
}

/** A batch, such as everyone's initiative, has no roll of its own to show first. */
export const latestRollOf = ({ rolls, latestRoll }: Thread) =>
  rolls.some(({ parent }) => parent === null)
    ? rolls.find(({ id }) => id === latestRoll)
    : undefined;

export const openRollsOf = (thread: Thread) =>
  thread.undone ? [] : thread.rolls.filter(({ stage }) => stage !== 'settled');

/** How a refusal names a thread: “Agility roll” (Mira). */
export const mention = ({ title, who }: Pick<Thread, 'title' | 'who'>) =>
  who && !title.includes(who) ? `“${title}” (${who})` : `“${title}”`;
