import type { GameRules } from '../game';
import type { ThreadId } from '../ids';
import { isUndo, type Entry } from '../journal/entry';
import { applyEntries } from '../journal/fold';
import { liveAcross } from '../journal/liveness';
import { isOfMove, summariseAll, type Thread } from '../journal/thread';
import { followsUndone, mayHaveReadChange } from './caution';
import { rerun } from './rerun';
import { isPayout, isSameOutcome, restatement } from './restate';
import { holdsMove, stepsIn, type Step, type Stretch } from './steps';
import { Timeline } from './timeline';

// After a change to the past, every later move is played again in memory, with its own dice.

export interface Replayed {
  /** New versions of the moves that came out differently. */
  restated: Entry[];
  /** The threads that can no longer be played. */
  fallen: Thread[];
  /** False if one of them fell only out of caution. */
  isSure: boolean;
}

export interface Replayer {
  game: GameRules;
  device: string;
  newId: () => string;
}

class Replay {
  private readonly journal: Entry[];
  private readonly steps: Step[];
  /** The steps as they were stored, and as they are being played again. */
  private readonly original: Timeline;
  private readonly timeline: Timeline;
  private readonly fallen = new Set<ThreadId>();
  /** Threads whose moves cannot be played again here. Their stored entries stand or fall as they are. */
  private readonly unrecorded: Set<ThreadId>;
  /** For each payout that a later step replaces, that step. No earlier step pays it. */
  private readonly lastPayer = new Map<string, number>();
  private readonly undone: { before: Set<ThreadId>; after: Set<ThreadId> };

  constructor(
    private readonly replayer: Replayer,
    stretch: Stretch,
    private readonly change: readonly Entry[],
  ) {
    this.journal = [...stretch.entries, ...change];
    this.steps = stepsIn(stretch, change);
    this.original = new Timeline(stretch);
    this.timeline = new Timeline(stretch);
    for (const { liveBefore } of this.steps) this.original.play(liveBefore);
    const unrecorded = this.steps.filter(
      (step) => !step.record && holdsMove(step.live) && !isOwnersAnswer(step),
    );
    this.unrecorded = new Set(unrecorded.map(({ thread }) => thread));
    this.undone = { before: undoneIn(stretch.entries), after: undoneIn(this.journal) };
  }

  run(): Replayed {
    for (let step = this.steps[0]; step; step = this.steps[this.timeline.now]) this.take(step);
    const restated = this.steps.flatMap((step, at) => {
      const played = this.timeline.entriesOf(at);
      const isKept = this.unrecorded.has(step.thread) && holdsMove(step.live);
      return isKept || isSameOutcome(played, step.live)
        ? []
        : restatement(step, played, this.replayer.newId);
    });
    const fallen = summariseAll(this.journal.filter(({ thread }) => this.fallen.has(thread)));
    return { restated, fallen, isSure: !fallen.some(({ id }) => this.unrecorded.has(id)) };
  }

  /** Plays the step, or learns something about it and rewinds to where that first matters. */
  private take(step: Step): void {
    if (!holdsMove(step.live) || this.fallen.has(step.thread)) this.timeline.play([]);
    else if (this.hasLostParent(step)) this.mark(this.fallen, step);
    else if (this.unrecorded.has(step.thread) || isOwnersAnswer(step)) this.takeAsStored(step);
    else this.takeAgain(step);
  }

  private takeAgain(step: Step): void {
    const entries = this.rerun(step, this.timeline);
    const replacing = entries?.filter(({ voids }) => voids.length > 0) ?? [];
    if (replacing.length > 0) return this.withhold(step, replacing);

    const due = entries && this.withoutWithheld(entries);
    if (due && isSameOutcome(due, step.live)) this.timeline.play(step.live);
    else if (!this.isFaithful(step)) this.mark(this.unrecorded, step);
    else if (due) this.timeline.play(due);
    else this.mark(this.fallen, step);
  }

  private takeAsStored(step: Step): void {
    const entries = this.withoutWithheld(step.live).filter(
      ({ thread }) => !this.fallen.has(thread),
    );
    if (this.canStand(step, entries)) this.timeline.play(entries);
    else this.mark(this.fallen, step);
  }

  private canStand(step: Step, entries: readonly Entry[]): boolean {
    const before = this.original.before(this.timeline.now).sheets;
    const after = this.timeline.before(this.timeline.now).sheets;
    const { isWhole } = applyEntries(after, entries);
    if (!holdsMove(step.liveBefore)) return isWhole && !followsUndone(step, this.journal);
    if (!isWhole && applyEntries(before, step.liveBefore).isWhole) return false;
    // Changing a roll must stay possible under other devices' moves, and a final move cannot fall.
    const isCautious = this.change.some((entry) => !isOfMove(entry)) && !step.first.event.final;
    return !isCautious || !mayHaveReadChange(entries, before, after);
  }

  /** A replaced payout never counted, so the steps since it must be played without it. */
  private withhold(step: Step, replacing: readonly Entry[]): void {
    const payers = replacing.flatMap(({ voids }) => voids.map((id) => this.timeline.stepOf(id)));
    if (payers.includes(-1)) return this.mark(this.unrecorded, step);
    for (const { once } of replacing) this.lastPayer.set(once ?? '', this.timeline.now);
    this.timeline.rewindTo(Math.min(...payers));
  }

  private withoutWithheld(entries: readonly Entry[]): Entry[] {
    const { now } = this.timeline;
    return entries.filter(({ once }) => once === null || (this.lastPayer.get(once) ?? now) <= now);
  }

  /**
   * Whether playing it again gives what was stored, when nothing has changed. It does not if it read
   * another device's secrets, was made while devices were apart, or its rule has been corrected since.
   */
  private isFaithful(step: Step): boolean {
    if (!holdsMove(step.liveBefore)) return step.first.device === this.replayer.device;
    const paid = step.liveBefore.map(({ once }) => once);
    const entries = this.rerun(step, this.original)?.filter(
      (entry) => !isPayout(entry) || paid.includes(entry.once),
    );
    return entries !== undefined && isSameOutcome(entries, step.liveBefore);
  }

  private rerun(step: Step, timeline: Timeline): Entry[] | null {
    const { game, newId } = this.replayer;
    return rerun(game, step, { timeline, at: this.timeline.now }, newId);
  }

  private hasLostParent({ live, liveBefore }: Step): boolean {
    const { before, after } = this.undone;
    const isLost = (id: ThreadId) =>
      this.fallen.has(id) || (after.has(id) && (!before.has(id) || !holdsMove(liveBefore)));
    return live.some(({ dependsOn }) => dependsOn.some(isLost));
  }

  /** What is true of one step is true of its whole thread, so that is played again from its start. */
  private mark(threads: Set<ThreadId>, { thread }: Step): void {
    threads.add(thread);
    const isOfThread = (step: Step | undefined) => step?.thread === thread;
    for (const [key, at] of this.lastPayer)
      if (isOfThread(this.steps[at])) this.lastPayer.delete(key);
    this.timeline.rewindTo(this.steps.findIndex(isOfThread));
  }
}

/** An answer from the GM's device is a fact, like a die. If the attempt comes out differently, that device answers again. */
const isOwnersAnswer = ({ record, first }: Step) => !record && first.event.automatic === true;

const undoneIn = (entries: readonly Entry[]) =>
  new Set(
    liveAcross(entries)
      .filter(isUndo)
      .map(({ thread }) => thread),
  );

/** `change` is the new entries that void something in the stretch. */
export const replay = (replayer: Replayer, stretch: Stretch, change: readonly Entry[]): Replayed =>
  new Replay(replayer, stretch, change).run();
