import type * as Y from 'yjs';
import type { Entry } from '@/rules/core/journal/entry';
import type { Link } from '@/storage/database';
import { explainFailure } from '@/storage/failure';
import { Exchange, type ExchangeEvents } from './exchange';
import type { Cipher } from './keys';
import type { Client } from './mail';
import { MapMirror } from './map-mirror';
import { Queue } from './queue';
import { TableLog, type LogEvents } from './table-log';

export type ReplicaEvents = LogEvents & Pick<ExchangeEvents, 'onProgress'>;

/** One table's log, kept alike with other devices'. The journal is the truth: each side adds what the other lacks. */
export class Replica {
  private readonly log: TableLog;
  private readonly queue: Queue;
  private readonly exchange: Exchange;
  private readonly mirror: MapMirror;

  constructor(
    doc: Y.Doc,
    link: Pick<Link, 'table' | 'game'>,
    cipher: Cipher,
    events: ReplicaEvents,
  ) {
    const onFailure = (error: unknown) =>
      events.onProblem(`Something from the table was not saved. ${explainFailure(error)}`);
    this.log = new TableLog(link, {
      onProblem: events.onProblem,
      onArrival: (arrival, isBacklog) => {
        if (isBacklog) this.mirror.fill();
        events.onArrival(arrival, isBacklog);
      },
    });
    this.queue = new Queue(onFailure);
    this.queue.add(() => this.log.load());
    this.exchange = new Exchange(doc, cipher, this.log, {
      onProgress: events.onProgress,
      onFailure,
    });
    this.mirror = new MapMirror(doc, cipher, this.log, this.queue);
  }

  get known(): ReadonlyMap<string, Entry> {
    return this.log.known;
  }

  /** Call it each time that a connection is made. */
  open(): void {
    this.queue.add(() => this.exchange.greet());
    this.mirror.fill();
  }

  /** For entries that were stored on this device, by any means. */
  add(entries: readonly Entry[]): void {
    this.queue.add(async () => this.exchange.share(await this.log.takeOwn(entries)));
    this.mirror.fill();
  }

  /** A device that knows only the first protocol is here. */
  serveFirstProtocol = () => this.mirror.want();
  lose = (clients: readonly Client[]) => this.exchange.lose(clients);
  close = () => this.exchange.close();

  /** Resolves once all that was made here has been handed to the connection. */
  async flushed(): Promise<void> {
    await this.queue.settled();
    await this.exchange.sent();
  }

  /** The same, and all that has come in so far is stored. */
  async settled(): Promise<void> {
    await this.flushed();
    await this.exchange.settled();
  }
}
