import { Awareness, removeAwarenessStates } from 'y-protocols/awareness';
import * as Y from 'yjs';
import { refuse } from '@/rules/core/action/refusal';
import { unique, upsert } from '@/rules/core/collections';
import type { Entry } from '@/rules/core/journal/entry';
import type { Thread } from '@/rules/core/journal/thread';
import { onAppended } from '@/storage/announcements';
import type { Link } from '@/storage/database';
import { followClock, noteProgress, readClock } from '@/storage/links';
import { readReply, toCode, type Endpoint } from './codes';
import { openConnection, type Connection } from './direct';
import { cipherFor, type Cipher } from './keys';
import type { Client } from './mail';
import { announce, peersIn, PROTOCOL, type Peer } from './presence';
import { connectToRelay, type Wire } from './relay';
import { Replica } from './replica';

export interface Status {
  /** It has caught up with the relay, or with the GM. The GM's own hub always has. */
  isSynced: boolean;
  /** While it fetches what it has missed: how much of that has come, from 0 to 1. */
  catchingUp: { done: number } | null;
  /** Why the relay will not have it. */
  refusal: string | null;
  peers: Peer[];
  /** Entries made here that the GM has not confirmed. On the GM's device: that no player has. */
  waiting: Entry[];
  problems: string[];
  /** What other devices have just done. */
  news: Thread[];
}

const ACKNOWLEDGE_AFTER = 250;
const KEPT = 10;

/** One linked table, for as long as the app is open. */
export class Session {
  private readonly awareness = new Awareness(new Y.Doc());
  private readonly replica: Replica;
  private readonly stops: (() => void)[] = [];
  private delivered: number;
  private acknowledging: ReturnType<typeof setTimeout> | undefined;
  private status: Status = {
    isSynced: false,
    refusal: null,
    catchingUp: null,
    peers: [],
    waiting: [],
    problems: [],
    news: [],
  };

  static async start(link: Link, onStatus: (status: Status) => void): Promise<Session> {
    return new Session(link, await cipherFor(link.key), onStatus);
  }

  private constructor(
    private readonly link: Link,
    private readonly cipher: Cipher,
    private readonly onStatus: (status: Status) => void,
  ) {
    this.delivered = link.delivered;
    this.replica = new Replica(this.awareness.doc, link, cipher, {
      onArrival: ({ threads }, isBacklog) => this.arrived(threads, isBacklog),
      onProgress: (done) => this.report({ catchingUp: done === null ? null : { done } }),
      onProblem: (problem) =>
        this.report({ problems: unique([...this.status.problems, problem]).slice(-KEPT) }),
    });
    this.stops.push(onAppended((entries) => void this.stored(entries)));
    this.awareness.on('change', ({ removed }: { removed: Client[] }) => {
      this.replica.lose(removed);
      void this.readPeers();
    });

    if (link.relay !== null) this.stops.push(connectToRelay(link.relay, cipher.room, this.wire()));
    else if (link.role === 'gm') void this.synced();
    void this.stored([]);
  }

  /** For the GM. A direct invitation is for one player, whose reply it then accepts. */
  async invite() {
    const { table, game, key, relay } = this.link;
    if (relay !== null) return { code: toCode({ table, game, key, via: relay }), accept: null };
    const connection = this.connect({ ...this.wire(), onLost: () => undefined });
    const accept = async (code: string) => {
      const { room, answer } = readReply(code);
      if (room !== this.cipher.room)
        refuse(
          'That reply is for another table, or for an old key. Have them scan this code again.',
        );
      await connection.accept(answer);
    };
    return { code: toCode({ table, game, key, via: await connection.offer() }), accept };
  }

  /** For a player: the code to show the GM. */
  async reply(offer: Endpoint): Promise<string> {
    this.report({ isSynced: false });
    return toCode({
      room: this.cipher.room,
      answer: await this.connect(this.wire()).answer(offer),
    });
  }

  /** Resolves once everything made here so far is in the document. */
  flush = () => this.replica.flushed();

  close(): void {
    clearTimeout(this.acknowledging);
    this.replica.close();
    this.awareness.setLocalState(null);
    for (const stop of this.stops) stop();
    this.awareness.doc.destroy();
  }

  private connect(wire: Wire): Connection {
    const connection = openConnection(wire);
    this.stops.push(connection.close);
    return connection;
  }

  private wire(): Wire {
    return {
      awareness: this.awareness,
      onSynced: () => void this.synced(),
      onLost: (refusal) => this.lost(refusal),
    };
  }

  private lost(refusal: string | undefined): void {
    // Left alone, the others would seem to be there until their presence timed out.
    const others = [...this.awareness.getStates().keys()].filter(
      (id) => id !== this.awareness.clientID,
    );
    if (this.link.relay !== null) removeAwarenessStates(this.awareness, others, 'lost');
    this.report({ isSynced: false, refusal: refusal ?? this.status.refusal });
  }

  private report(change: Partial<Status>): void {
    if (this.awareness.doc.isDestroyed) return;
    this.status = { ...this.status, ...change };
    this.onStatus(this.status);
  }

  private async synced(): Promise<void> {
    this.replica.open();
    await this.replica.flushed();
    this.report({ isSynced: true });
    await this.announceSelf();
  }

  private async stored(entries: readonly Entry[]): Promise<void> {
    this.replica.add(entries);
    await this.replica.flushed();
    this.countWaiting();
  }

  private arrived(threads: Thread[], isBacklog: boolean): void {
    // A first visit's catching up is history, not news.
    if (!isBacklog || (threads.length <= KEPT && this.replica.known.size > threads.length * 2))
      this.report({ news: threads.slice(-KEPT).reduce(upsert, this.status.news).slice(-KEPT) });
    this.acknowledging ??= setTimeout(() => void this.announceSelf(), ACKNOWLEDGE_AFTER);
  }

  private async announceSelf(): Promise<void> {
    clearTimeout(this.acknowledging);
    this.acknowledging = undefined;
    const latest = new Map<string, number>();
    for (const { device, stamp } of this.replica.known.values())
      latest.set(device, Math.max(stamp, latest.get(device) ?? 0));
    await announce(this.awareness, this.cipher, {
      device: this.link.device,
      role: this.link.role,
      has: Object.fromEntries(latest),
      protocol: PROTOCOL,
      clock: await readClock().catch(() => undefined),
    });
  }

  private async readPeers(): Promise<void> {
    const { table, device, role } = this.link;
    const peers = (await peersIn(this.awareness, this.cipher)).filter(
      (peer) => peer.device !== device,
    );
    const newcomers = peers.filter(
      (peer) => !this.status.peers.some((known) => known.device === peer.device),
    );
    const confirmed = Math.max(
      this.delivered,
      ...peers.filter((peer) => peer.role !== role).map(({ has }) => has[device] ?? 0),
    );
    const isNews = newcomers.length > 0 || confirmed > this.delivered;
    this.delivered = confirmed;
    if (newcomers.some(({ protocol }) => protocol === undefined)) this.replica.serveFirstProtocol();
    this.report({ peers });
    this.countWaiting();
    // Someone who has just reconnected may take an unchanged announcement for a stale one.
    if (newcomers.length > 0) await this.announceSelf();
    for (const { clock } of newcomers) if (clock) await followClock(clock).catch(() => undefined);
    if (isNews)
      await noteProgress(
        table,
        confirmed,
        peers.filter((peer) => peer.role === 'player').map((peer) => peer.device),
      ).catch(() => undefined);
  }

  private countWaiting(): void {
    const waiting = [...this.replica.known.values()].filter(
      ({ device, stamp }) => device === this.link.device && stamp > this.delivered,
    );
    if (waiting.length + this.status.waiting.length > 0) this.report({ waiting });
  }
}
