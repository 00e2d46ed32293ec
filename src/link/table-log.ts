import { unique } from '@/rules/core/collections';
import { inOrder, type Entry } from '@/rules/core/journal/entry';
import type { Link } from '@/storage/database';
import { entriesIn } from '@/storage/exporting';
import { receive, shareable, type Arrival, type Backlog } from '@/storage/sharing';
import { fingerprint } from './ranges';

export interface LogEvents {
  /** Entries from another device have been stored. */
  onArrival: (arrival: Arrival, isBacklog: boolean) => void;
  onProblem: (problem: string) => void;
}

/** One table's entries on this device, as they may be shown to others. */
export class TableLog {
  readonly known = new Map<string, Entry>();
  /** It is the same on two devices if their logs are. */
  print = 0;
  /** The journal announces these as it stores them, and they must not be sent back. */
  private readonly arriving = new Set<string>();
  private ordered: Entry[] | null = null;

  constructor(
    readonly link: Pick<Link, 'table' | 'game'>,
    private readonly events: LogEvents,
  ) {}

  get inOrder(): Entry[] {
    return (this.ordered ??= inOrder([...this.known.values()]));
  }

  async load(): Promise<void> {
    await this.takeOwn(await entriesIn([this.link.table]));
  }

  /** For entries that were stored on this device, by any means. Resolves to the ones that were not known. */
  async takeOwn(entries: readonly Entry[]): Promise<Entry[]> {
    const ofTable = entries.filter(
      ({ id, log }) => log === this.link.table && !this.known.has(id) && !this.arriving.has(id),
    );
    return this.remember(await shareable(this.link.table, ofTable));
  }

  /** Stores entries from another device. While more of a backlog is to come, clashes cannot be judged yet. */
  async store(entries: readonly Entry[], backlog?: Backlog): Promise<Arrival> {
    const fresh = entries.filter(({ id }) => !this.known.has(id));
    if (fresh.length === 0 && !backlog?.doubted.length)
      return { accepted: [], refused: [], threads: [], doubted: [] };
    for (const { id } of fresh) this.arriving.add(id);
    try {
      const arrival = await receive(this.link, fresh, backlog);
      this.remember(arrival.accepted);
      for (const reason of unique(arrival.refused)) this.drop(reason);
      this.events.onArrival(arrival, backlog !== undefined);
      return arrival;
    } finally {
      for (const { id } of fresh) this.arriving.delete(id);
    }
  }

  drop(reason: string): void {
    this.events.onProblem(`An entry was dropped: ${reason}.`);
  }

  private remember(entries: readonly Entry[]): Entry[] {
    const fresh = inOrder(entries).filter(({ id }) => !this.known.has(id));
    for (const entry of fresh) this.known.set(entry.id, entry);
    this.print += fingerprint(fresh);
    if (fresh.length > 0) this.ordered = null;
    return fresh;
  }
}
