import * as Y from 'yjs';
import { sameData, unique } from '@/rules/core/collections';
import { inOrder, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import { MAX_ENTRY_BYTES } from '@/rules/core/link/entry-size';
import type { Link } from '@/storage/database';
import { entriesIn } from '@/storage/exporting';
import { explainFailure } from '@/storage/failure';
import { receive, shareable, type Arrival } from '@/storage/sharing';
import type { Cipher } from './keys';

// Keeps a table's log and a Yjs map of sealed entries alike. The journal is the truth: each side
// adds what the other lacks, and a change to what is stored is put back.

/** Two devices that hold different copies of one entry must not overwrite each other for ever. */
const MAX_REPAIRS = 3;

export interface ReplicaEvents {
  /** Entries from another device have been stored. */
  onArrival: (arrival: Arrival) => void;
  onProblem: (problem: string) => void;
}

export class Replica {
  private readonly map: Y.Map<unknown>;
  /** This table's entries on this device, as they may be shown to others. */
  readonly known = new Map<string, Entry>();
  private readonly repairs = new Map<string, number>();
  private readonly changed = new Set<string>();
  private isOpen = false;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly doc: Y.Doc,
    private readonly link: Pick<Link, 'table' | 'game'>,
    private readonly cipher: Cipher,
    private readonly events: ReplicaEvents,
  ) {
    this.map = doc.getMap('entries');
    this.enqueue(async () => this.remember(await entriesIn([link.table])));
    this.map.observe(({ keys }, { origin }) => {
      if (origin === this) return;
      for (const key of keys.keys()) this.changed.add(key);
      this.enqueue(() => this.takeChanges());
    });
  }

  /** Resolves once all that has come in or gone out so far is dealt with. */
  async settled(): Promise<void> {
    for (let last; last !== this.queue;) await (last = this.queue);
  }

  /** Call it after each sync. Publishing before the first would only overwrite what others have published. */
  open(): void {
    this.enqueue(async () => {
      this.isOpen = true;
      await this.takeChanges();
      await this.publish([...this.known.values()].filter(({ id }) => !this.map.has(id)));
    });
  }

  /** For entries that were stored on this device, by any means. */
  add(entries: readonly Entry[]): void {
    this.enqueue(async () => {
      const fresh = entries.filter(({ id, log }) => log === this.link.table && !this.known.has(id));
      await this.remember(fresh);
      await this.publish(
        fresh.filter(({ id }) => !this.map.has(id)).flatMap(({ id }) => this.known.get(id) ?? []),
      );
    });
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .catch((error: unknown) =>
        this.events.onProblem(`Something from the table was not saved. ${explainFailure(error)}`),
      );
  }

  private async remember(entries: readonly Entry[]): Promise<void> {
    for (const entry of await shareable(this.link.table, entries)) this.known.set(entry.id, entry);
  }

  private async publish(entries: readonly Entry[]): Promise<void> {
    if (!this.isOpen || entries.length === 0) return;
    const sealed = await Promise.all(
      inOrder(entries).map(
        async (entry) => [entry.id, await this.cipher.seal(entry.id, entry)] as const,
      ),
    );
    const fitting = sealed.filter(([, bytes]) => bytes.length <= MAX_ENTRY_BYTES);
    if (fitting.length < sealed.length)
      this.events.onProblem(
        'A change made here is too large to send. Shorten that character’s texts.',
      );
    // One update, so that the entries of an action arrive together.
    this.doc.transact(() => fitting.forEach(([id, bytes]) => this.map.set(id, bytes)), this);
  }

  /** The entry under a key, or else what is wrong with it. */
  private async read(key: string): Promise<Entry | string> {
    const value = this.map.get(key);
    if (!(value instanceof Uint8Array)) return 'it is malformed';
    if (value.length > MAX_ENTRY_BYTES) return 'it is too large';
    const data = await this.cipher.open(key, value);
    if (data === undefined) return 'it was not sealed with this table’s key';
    return isEntry(data) && data.id === key ? data : 'it is malformed';
  }

  private async takeChanges(): Promise<void> {
    const keys = [...this.changed];
    this.changed.clear();
    const found = await Promise.all(
      keys.map(async (key) => ({ key, stored: this.known.get(key), read: await this.read(key) })),
    );
    const fresh = found.flatMap(({ stored, read }) =>
      stored || typeof read === 'string' ? [] : [read],
    );
    const faults = found.flatMap(({ key, stored, read }) =>
      !stored && typeof read === 'string' && this.map.has(key) ? [read] : [],
    );
    for (const fault of unique(faults)) this.events.onProblem(`An entry was dropped: ${fault}.`);

    if (fresh.length > 0) await this.store(fresh);
    await this.publish(
      found.flatMap(({ stored, read }) =>
        stored && !sameData(stored, read) && this.mayRepair(stored.id, read) ? [stored] : [],
      ),
    );
  }

  private async store(entries: Entry[]): Promise<void> {
    // If this fails, as on a full disk, they are tried again with the next change or sync.
    for (const { id } of entries) this.changed.add(id);
    const arrival = await receive(this.link, entries);
    for (const { id } of entries) this.changed.delete(id);
    for (const entry of arrival.accepted) this.known.set(entry.id, entry);
    for (const reason of unique(arrival.refused))
      this.events.onProblem(`An entry was dropped: ${reason}.`);
    this.events.onArrival(arrival);
  }

  /** What was deleted or spoiled is always put back. */
  private mayRepair(id: string, read: Entry | string): boolean {
    if (typeof read === 'string') return true;
    this.repairs.set(id, (this.repairs.get(id) ?? 0) + 1);
    return (this.repairs.get(id) ?? 0) <= MAX_REPAIRS;
  }
}
