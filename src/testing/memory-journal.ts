import { surroundingsOf, type Chance, type Surroundings } from '@/rules/core/action/context';
import type { Move } from '@/rules/core/action/move';
import { playMove } from '@/rules/core/action/play';
import type { GameRules } from '@/rules/core/game';
import { toEntryId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import { applyEntries, rebuild } from '@/rules/core/journal/fold';
import { liveAcross } from '@/rules/core/journal/liveness';
import { byOrder, openRollsOf, summariseAll, type Thread } from '@/rules/core/journal/thread';
import { isUndoing, mirrorOf } from '@/rules/core/link/sharing';
import { payoutEntries } from '@/rules/core/roll/roll';
import type { Sheets } from '@/rules/core/sheet/sheet';
import { reconcile } from '@/rules/core/undo/reconcile';
import { newId } from '@/storage/ids';

/** Plays moves as `commit` does, but with the whole journal in memory and no cache of any kind. */
export class MemoryJournal {
  readonly entries: Entry[] = [];
  sheets: Sheets = new Map();
  /** Oldest first. */
  threads: Thread[] = [];
  constructor(
    private readonly game: GameRules,
    readonly device = 'memory',
    private readonly clock = { stamp: 0 },
  ) {}

  play(move: Move, action: string, chance: Chance): Entry[] {
    const nextPlace = () => ({ id: toEntryId(newId()), stamp: ++this.clock.stamp });
    const { device } = this;
    const writer = { device, time: 0, action, nextPlace };
    const own = playMove(this.game, move, this.surroundings(move), chance, writer);
    const stretch = { from: '', sheets: new Map(), entries: this.entries };
    const isChange = own.some(({ voids }) => voids.length > 0);
    this.entries.push(
      ...(isChange ? reconcile({ game: this.game, device, newId }, stretch, own) : own),
    );
    this.sheets = isChange ? rebuild(this.entries) : applyEntries(this.sheets, own).sheets;
    this.threads = summariseAll(this.entries).sort(byOrder);
    return own;
  }

  /** Takes entries from another device, as `receive` does. */
  receive(entries: readonly Entry[]): void {
    const known = new Set(this.entries.map(({ id }) => id));
    const fresh = entries.filter(({ id }) => !known.has(id));
    if (fresh.length === 0) return;
    this.entries.push(...fresh);
    for (const undoing of fresh.filter(isUndoing)) {
      const mirror = mirrorOf(
        undoing,
        this.entries.filter(({ thread }) => thread === undoing.thread),
      );
      if (mirror) this.entries.push(mirror);
    }
    this.sheets = rebuild(this.entries);
    this.threads = summariseAll(this.entries).sort(byOrder);
  }

  private surroundings(move: Move): Surroundings {
    const { thread, revises, otherThreads = [] } = move;
    const entries = this.entries.filter((entry) => entry.thread === thread);
    const paid = revises ? payoutEntries(entries, revises) : [];
    const related = this.threads
      .filter(
        ({ id, dependsOn }) => otherThreads.includes(id) || (thread && dependsOn.includes(thread)),
      )
      .map(({ id }) => id);
    const unpaid = () => liveAcross(this.entries).filter((entry) => !paid.includes(entry));
    return surroundingsOf(move, {
      sheets: paid.length > 0 ? applyEntries(new Map(), unpaid()).sheets : this.sheets,
      openRolls: this.threads.flatMap(openRollsOf),
      entries,
      related: this.entries.filter((entry) => related.includes(entry.thread)),
    });
  }
}
