import type * as Y from 'yjs';
import { sameData, unique } from '@/rules/core/collections';
import { inOrder, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import { MAX_ENTRY_BYTES } from '@/rules/core/link/entry-size';
import type { Cipher } from './keys';
import { Queue } from './queue';
import { TableLog } from './table-log';

// The first link protocol: a Yjs map of every entry, each sealed by itself. It is always read, but
// written only once a device that knows no other has been seen, since all must then download it.

/** Two devices that hold different copies of one entry must not overwrite each other for ever. */
const MAX_REPAIRS = 3;

export class MapMirror {
  private readonly map: Y.Map<unknown>;
  private readonly repairs = new Map<string, number>();
  private readonly changed = new Set<string>();
  private isWanted = false;

  /** `queue` must already hold the reading of the log. */
  constructor(
    private readonly doc: Y.Doc,
    private readonly cipher: Cipher,
    private readonly log: TableLog,
    private readonly queue: Queue,
  ) {
    this.map = doc.getMap('entries');
    this.map.observe(({ keys }, { origin }) => {
      if (origin === this) return;
      for (const key of keys.keys()) this.changed.add(key);
      queue.add(() => this.takeChanges());
    });
  }

  want(): void {
    this.isWanted = true;
    this.fill();
  }

  /** Adds whatever the map lacks. */
  fill(): void {
    this.queue.add(async () => {
      await this.takeChanges();
      if (this.isWanted)
        await this.publish([...this.log.known.values()].filter(({ id }) => !this.map.has(id)));
    });
  }

  private async publish(entries: readonly Entry[]): Promise<void> {
    if (!this.isWanted || entries.length === 0) return;
    const sealed = await Promise.all(
      inOrder(entries).map(
        async (entry) => [entry.id, await this.cipher.seal(entry.id, entry)] as const,
      ),
    );
    const fitting = sealed.filter(([, bytes]) => bytes.length <= MAX_ENTRY_BYTES);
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
      keys.map(async (key) => ({
        key,
        stored: this.log.known.get(key),
        read: await this.read(key),
      })),
    );
    const fresh = found.flatMap(({ stored, read }) =>
      stored || typeof read === 'string' ? [] : [read],
    );
    const faults = found.flatMap(({ key, stored, read }) =>
      !stored && typeof read === 'string' && this.map.has(key) ? [read] : [],
    );
    for (const fault of unique(faults)) this.log.drop(fault);

    // If this fails, as on a full disk, they are tried again with the next change or sync.
    for (const { id } of fresh) this.changed.add(id);
    await this.log.store(fresh);
    for (const { id } of fresh) this.changed.delete(id);

    await this.publish(
      found.flatMap(({ stored, read }) =>
        stored && !sameData(stored, read) && this.mayRepair(stored.id, read) ? [stored] : [],
      ),
    );
  }

  /** What was deleted or spoiled is always put back. */
  private mayRepair(id: string, read: Entry | string): boolean {
    if (typeof read === 'string') return true;
    this.repairs.set(id, (this.repairs.get(id) ?? 0) + 1);
    return (this.repairs.get(id) ?? 0) <= MAX_REPAIRS;
  }
}
