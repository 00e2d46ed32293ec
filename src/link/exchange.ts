import type * as Y from 'yjs';
import { orderOf, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import type { Cipher } from './keys';
import { Mail, type Client, type Message } from './mail';
import { mayNamePortrait, PortraitExchange } from './portraits';
import { Queue } from './queue';
import { differing, firstPage, rangesOf } from './ranges';
import { TableLog } from './table-log';

// Keeps connected devices' logs alike. New entries are sent as they are made, and devices that meet
// compare fingerprints and fetch the difference, a page at a time.

const PAGE_TIMEOUT = 20_000;
const RETRY_AFTER = 5000;

type Page = Extract<Message, { type: 'page' }>;

export interface ExchangeEvents {
  /** From 0 to 1, and null once it is over. */
  onProgress: (done: number | null) => void;
  onFailure: (error: unknown) => void;
}

export class Exchange {
  private readonly mail: Mail;
  private readonly portraits: PortraitExchange;
  /** What a device sends waits behind its backlog, so that no entry is stored before what it follows. */
  private readonly incoming: Queue;
  private awaited: { from: Client; after: string; end: (page: Page | null) => void } | null = null;
  private readonly gone = new Set<Client>();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isOpen = false;

  constructor(
    doc: Y.Doc,
    cipher: Cipher,
    private readonly log: TableLog,
    private readonly events: ExchangeEvents,
  ) {
    const onFailure = (error: unknown) => {
      events.onFailure(error);
      this.greetLater();
    };
    this.incoming = new Queue(onFailure);
    this.mail = new Mail(doc, cipher, {
      onMessage: (message, from) => this.isOpen && this.take(message, from),
      onFault: (fault) => log.drop(fault),
      onFailure,
    });
    this.portraits = new PortraitExchange(log.link.table, this.mail);
  }

  /** Call it each time that a connection is made, once the log has been read. */
  greet(): void {
    this.isOpen = true;
    this.mail.send({ type: 'hello', print: this.log.print });
  }

  /** Too many for one message, as after a restore, are left for the others to fetch. */
  share(entries: readonly Entry[]): void {
    if (!this.isOpen || entries.length === 0) return;
    if (firstPage(entries).length < entries.length) this.greet();
    else this.mail.send({ type: 'entries', entries: [...entries] });
  }

  /** These can no longer answer. What has been fetched from them is kept. */
  lose(clients: readonly Client[]): void {
    this.mail.inTurn(() => {
      for (const client of clients) this.gone.add(client);
      if (this.awaited && clients.includes(this.awaited.from)) this.awaited.end(null);
    });
  }

  close(): void {
    this.isOpen = false;
    this.awaited?.end(null);
    clearTimeout(this.retry);
  }

  sent = () => this.mail.sent();

  async settled(): Promise<void> {
    await this.mail.opened();
    await this.incoming.settled();
    await this.mail.sent();
  }

  private greetLater(): void {
    clearTimeout(this.retry);
    if (this.isOpen) this.retry = setTimeout(() => this.greet(), RETRY_AFTER);
  }

  private take(message: Message, from: Client): void {
    this.gone.delete(from);
    switch (message.type) {
      case 'hello':
      case 'hello-back':
        if (message.type === 'hello')
          this.mail.send({ type: 'hello-back', print: this.log.print }, from);
        return this.incoming.add(async () => {
          if (message.print !== this.log.print) await this.catchUp(from);
          this.portraits.forgetAsking();
          await this.portraits.askOf(from);
        });
      case 'entries':
        return this.incoming.add(async () => {
          const { accepted } = await this.log.store(this.soundOf(message.entries));
          if (accepted.some(mayNamePortrait)) await this.portraits.askOf(from);
        });
      case 'want-portraits':
        return this.incoming.add(() => this.portraits.give(message.ids, from));
      case 'portrait':
        return this.incoming.add(() => this.portraits.take(message.portrait));
      case 'want':
        return this.mail.send(this.pageFor(message), from);
      case 'page':
        if (this.awaited?.from === from && this.awaited.after === message.after)
          this.awaited.end(message);
    }
  }

  private soundOf(entries: readonly unknown[]): Entry[] {
    const sound = entries.filter(isEntry);
    if (sound.length < entries.length) this.log.drop('it is malformed');
    return sound;
  }

  private pageFor({ after, ranges }: Extract<Message, { type: 'want' }>): Page {
    const wanted = differing(this.log.inOrder, after, ranges);
    const entries = firstPage(wanted);
    const last = entries.at(-1);
    return {
      type: 'page',
      after,
      upTo: last ? orderOf(last) : after,
      entries,
      left: wanted.length - entries.length,
    };
  }

  private fetchPage(from: Client, after: string): Promise<Page | null> {
    if (this.gone.has(from) || !this.isOpen) return Promise.resolve(null);
    return new Promise((resolve) => {
      const timer = setTimeout(() => end(null), PAGE_TIMEOUT);
      const end = (page: Page | null) => {
        clearTimeout(timer);
        this.awaited = null;
        resolve(page);
      };
      this.awaited?.end(null);
      this.awaited = { from, after, end };
      this.mail.send({ type: 'want', after, ranges: rangesOf(this.log.inOrder, after) }, from);
    });
  }

  /** Each page is stored as it comes, so one that is cut short starts again from where it was. */
  private async catchUp(from: Client): Promise<void> {
    const before = this.log.print;
    let doubted: Entry[] = [];
    this.events.onProgress(0);
    try {
      for (let page = await this.fetchPage(from, ''); page;) {
        const isLast = page.left === 0;
        const next = isLast ? null : this.fetchPage(from, page.upTo);
        ({ doubted } = await this.log.store(this.soundOf(page.entries), { doubted, isLast }));
        // Others may lack what has just come, and its sender may leave before they ask.
        if (isLast) return before === this.log.print ? undefined : this.greet();
        this.events.onProgress(this.log.known.size / (this.log.known.size + page.left));
        page = await next;
      }
      this.greetLater();
    } finally {
      this.events.onProgress(null);
    }
  }
}
