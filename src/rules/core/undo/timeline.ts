import type { Action } from '../action/action';
import { surroundingsOf, type Surroundings } from '../action/context';
import { upsert } from '../collections';
import type { EntryId } from '../ids';
import { FORMAT, type Entry } from '../journal/entry';
import { applyEntries } from '../journal/fold';
import { payoutEntries } from '../roll/roll';
import type { RollRecord } from '../roll/roll-record';
import type { Sheets } from '../sheet/sheet';
import { entriesBefore, type Stretch } from './steps';

/** How things stood before a step. */
interface Moment {
  sheets: Sheets;
  openRolls: readonly RollRecord[];
  /** How many entries had been played. */
  length: number;
}

const openAfter = (open: readonly RollRecord[], entries: readonly Entry[]) =>
  entries
    .flatMap(({ format, event }) => (format === FORMAT && event.roll) || [])
    .reduce(upsert, [...open])
    .filter(({ stage }) => stage !== 'settled');

/** A run of steps in memory, which can say what any of them would have seen. */
export class Timeline {
  private readonly entries: Entry[];
  private readonly moments: Moment[];

  constructor(stretch: Stretch) {
    this.entries = entriesBefore(stretch);
    const openRolls = openAfter([], this.entries);
    this.moments = [{ sheets: stretch.sheets, openRolls, length: this.entries.length }];
  }

  /** How many steps have been played, which is the number of the next. */
  get now(): number {
    return this.moments.length - 1;
  }

  play(entries: readonly Entry[]): void {
    const { sheets, openRolls } = this.before(this.now);
    this.moments.push({
      sheets: applyEntries(sheets, entries).sheets,
      openRolls: openAfter(openRolls, entries),
      length: this.entries.push(...entries),
    });
  }

  rewindTo(step: number): void {
    this.entries.length = this.before(step).length;
    this.moments.length = step + 1;
  }

  before(step: number): Moment {
    const moment = this.moments[step];
    if (!moment) throw new Error(`Step ${step} has not been reached.`);
    return moment;
  }

  entriesOf(step: number): Entry[] {
    return this.entries.slice(this.before(step).length, this.before(step + 1).length);
  }

  /** The step that played an entry, or -1 if it is from before the first. */
  stepOf(id: EntryId | undefined): number {
    const at = this.entries.findIndex((entry) => entry.id === id);
    return this.moments.findLastIndex(({ length }) => length <= at);
  }

  surroundings(step: number, action: Action): Surroundings {
    const { thread, revises } = action;
    const { sheets, openRolls, length } = this.before(step);
    const played = thread === undefined ? [] : this.entries.slice(0, length);
    const entries = played.filter((entry) => entry.thread === thread);
    const following = played.filter(({ dependsOn }) => dependsOn.some((id) => id === thread));
    const dependents = new Set(following.map((entry) => entry.thread));
    const paid = revises === undefined ? [] : payoutEntries(entries, revises);
    return surroundingsOf(action, {
      sheets: paid.length > 0 ? this.sheetsWithout(paid, length) : sheets,
      openRolls,
      entries,
      related: played.filter((entry) => dependents.has(entry.thread)),
    });
  }

  private sheetsWithout(left: readonly Entry[], end: number): Sheets {
    const start = this.before(Math.max(0, this.stepOf(left[0]?.id)));
    const others = this.entries.slice(start.length, end).filter((entry) => !left.includes(entry));
    return applyEntries(start.sheets, others).sheets;
  }
}
