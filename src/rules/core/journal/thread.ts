import type { Answer, Attempt } from '../attempt/attempt';
import { groupBy, unique, upsert } from '../collections';
import type { SheetId, ThreadId } from '../ids';
import type { RollRecord } from '../roll/roll-record';
import { hostOf, isPrivate } from '../sheet/sheet';
import {
  FORMAT,
  inOrder,
  isUndo,
  orderOf,
  sheetsTouchedBy,
  type Change,
  type Entry,
  type EventType,
} from './entry';
import { liveEntries } from './liveness';

export type GivenAnswer = Answer & Pick<Entry, 'device' | 'action'>;

/** One row of History: an action, or a roll with all its stages and child rolls. */
export interface Thread {
  id: ThreadId;
  game: string;
  /** The order of its latest entry, so that a changed roll returns to the top of History. */
  order: string;
  time: number;
  session: string | null;
  /** The device that began it. */
  device: string;
  /** How many steps it has, not counting those taken back. */
  steps: number;
  /** The device that took the last of them. */
  lastStepBy?: string;
  type: EventType;
  title: string;
  actor: SheetId;
  who: string;
  /** The table that it happened at, or the character who has none. */
  host: SheetId;
  /** In the order that they began. */
  rolls: RollRecord[];
  /** The roll that changed last. */
  latestRoll: string | null;
  attempts?: Attempt[];
  /** Each target's latest, oldest first. */
  answers?: GivenAnswer[];
  /** It is wholly in a private log. */
  isPrivate?: boolean;
  changes: Change[];
  /** Its actors, the sheets that it touched, and their table. */
  involves: SheetId[];
  dependsOn: ThreadId[];
  undone: boolean;
  /** If it was undone in one step with others: all of them. Redo brings them back together. */
  undoneWith?: ThreadId[];
  /** It was undone because another device had already made a move that it clashes with. */
  clashed?: true;
  final: boolean;
}

export const isPlay = (entry: Entry) => !isUndo(entry) && entry.event.type !== 'redo';

/** An entry that a move wrote, as opposed to one that only voids others. */
export const isOfMove = (entry: Entry) =>
  isPlay(entry) && entry.event.type !== 'take-back' && entry.event.type !== 'restate';

/** The ids of the thread's own actions, less any that were taken back. */
export function standingSteps(entries: readonly Entry[]): string[] {
  const standing = liveEntries(entries.filter(isPlay));
  const own = standing.filter(
    (entry) => isOfMove(entry) && !entry.event.lapsed && !entry.event.automatic,
  );
  return unique(own.map(({ action }) => action));
}

function attemptsIn(standing: readonly Entry[]): Pick<Thread, 'attempts' | 'answers'> {
  const known = standing.filter(({ format }) => format === FORMAT);
  const attempts = known.flatMap(({ event }) => event.attempt ?? []).reduce<Attempt[]>(upsert, []);
  if (attempts.length === 0) return {};
  const answers = new Map<string, GivenAnswer>();
  for (const {
    event: { answer },
    device,
    action,
  } of known) {
    if (!answer) continue;
    const key = `${answer.attempt} ${answer.target}`;
    // One answer has an entry in each of two logs, and only one of them has its workings.
    const half = answers.get(key)?.action === action && answers.get(key);
    answers.delete(key);
    answers.set(key, { ...half, ...answer, device, action });
  }
  return { attempts, answers: [...answers.values()] };
}

export function summarise(entries: readonly Entry[]): Thread | undefined {
  const play = inOrder(entries).filter(isPlay);
  const [first] = play;
  const last = play.at(-1);
  if (!first || !last) return undefined;
  // Leaving the undo out keeps an undone roll readable, to be shown struck through.
  const standing = liveEntries(play);
  // A restated move may read differently: "Major, 2 HP" may have become "Minor, 1 HP".
  const { title } = (
    standing.find((entry) => isOfMove(entry) && entry.action === first.action) ?? first
  ).event;
  const undoing = liveEntries(entries).find(isUndo)?.event;
  const records = standing.flatMap((entry) => (entry.format === FORMAT && entry.event.roll) || []);
  const steps = standingSteps(entries);
  const involved = play.flatMap((entry) => [entry.actor, entry.log, ...sheetsTouchedBy(entry)]);
  return {
    id: first.thread,
    game: first.game,
    order: orderOf(last),
    time: last.time,
    device: first.device,
    session: first.session,
    steps: steps.length,
    lastStepBy: play.find(({ action }) => action === steps.at(-1))?.device,
    type: first.event.type,
    title,
    actor: first.actor,
    who: first.event.who,
    host: hostOf(first.log),
    rolls: records.reduce<RollRecord[]>(upsert, []),
    latestRoll: records.at(-1)?.id ?? null,
    ...attemptsIn(standing),
    isPrivate: play.every(({ log }) => isPrivate(log)),
    changes: standing.flatMap((entry) => entry.event.changes),
    involves: unique(involved.map(hostOf)),
    dependsOn: unique(play.flatMap((entry) => entry.dependsOn)),
    undone: undoing !== undefined,
    ...(undoing?.together && { undoneWith: undoing.together }),
    ...(undoing?.clashed && { clashed: true }),
    final: play.some((entry) => entry.event.final),
  };
}

/** The roll to show in full. A batch, such as everyone's initiative, has only child rolls and gives none. */
export const latestRollOf = ({ rolls, latestRoll }: Thread) =>
  rolls.some(({ parent }) => parent === null)
    ? rolls.find(({ id }) => id === latestRoll)
    : undefined;

export const summariseAll = (entries: readonly Entry[]): Thread[] =>
  [...groupBy(entries, ({ thread }) => thread).values()].flatMap(
    (thread) => summarise(thread) ?? [],
  );

export const openRollsOf = (thread: Thread) =>
  thread.undone ? [] : thread.rolls.filter(({ stage }) => stage !== 'settled');

/** How a refusal names a thread: “Agility roll” (Mira). */
export const mention = ({ title, who }: Pick<Thread, 'title' | 'who'>) =>
  who && !title.includes(who) ? `“${title}” (${who})` : `“${title}”`;

export const byOrder = (a: Thread, b: Thread) => (a.order < b.order ? -1 : 1);

/** Whose lists of rolls a thread is in. A table's list holds everyone's. */
export function rollersOf({ rolls, attempts = [], host, undone }: Thread): SheetId[] {
  if (undone || rolls.length + attempts.length === 0) return [];
  const rollers = rolls.flatMap(({ actor, partners = [] }) => [actor, ...partners]);
  return unique([...rollers, ...attempts.map(({ source }) => source), host]);
}

/** Publishing the foes is bookkeeping, which History and Undo pass over. */
export const isShown = ({ type }: Thread) => type !== 'view';
