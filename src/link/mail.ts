import * as v from 'valibot';
import type * as Y from 'yjs';
import { portraitSchema } from '@/formats/backup';
import { MEGABYTE } from '@/formats/limits';
import type { Cipher } from './keys';
import { Queue } from './queue';
import { rangesSchema } from './ranges';

// Messages between linked devices. Each is written to the shared document and deleted at once, so
// it reaches whoever is connected, over any transport, and leaves nothing to download later.

const MAX_MESSAGE_BYTES = 4 * MEGABYTE;
const LABEL = 'mail';

const messageSchema = v.variant('type', [
  /** What the sender's log comes to. Whoever has another fetches the difference. */
  v.object({ type: v.picklist(['hello', 'hello-back']), print: v.number() }),
  v.object({ type: v.literal('entries'), entries: v.array(v.unknown()) }),
  v.object({ type: v.literal('want'), after: v.string(), ranges: rangesSchema }),
  /** `left` counts the entries that did not fit, which all sort after `upTo`. */
  v.object({
    type: v.literal('page'),
    after: v.string(),
    upTo: v.string(),
    entries: v.array(v.unknown()),
    left: v.number(),
  }),
  v.object({ type: v.literal('want-portraits'), ids: v.array(v.string()) }),
  v.object({ type: v.literal('portrait'), portrait: portraitSchema }),
]);
export type Message = v.InferOutput<typeof messageSchema>;

/** The address is in the clear, so that others need not open a page that is not theirs. */
const envelopeSchema = v.object({ to: v.nullable(v.number()), sealed: v.instance(Uint8Array) });

/** A connection's number in Yjs. A device has a new one each time that it starts. */
export type Client = number;

export interface MailEvents {
  onMessage: (message: Message, from: Client) => void;
  onFault: (fault: string) => void;
  onFailure: (error: unknown) => void;
}

export class Mail {
  private readonly map: Y.Map<unknown>;
  private readonly sending: Queue;
  private readonly opening: Queue;

  constructor(
    private readonly doc: Y.Doc,
    private readonly cipher: Cipher,
    private readonly events: MailEvents,
  ) {
    this.sending = new Queue(events.onFailure);
    this.opening = new Queue(events.onFailure);
    this.map = doc.getMap('mail');
    this.map.observe(({ keys }, { origin }) => {
      if (origin === this) return;
      for (const key of keys.keys()) this.take(Number(key), this.map.get(key));
    });
  }

  send(message: Message, to: Client | null = null): void {
    this.sending.add(async () => {
      const sealed = await this.cipher.pack(LABEL, message);
      // With one key for each sender, Yjs folds all that it has deleted into a single record.
      const key = String(this.doc.clientID);
      this.doc.transact(() => this.map.set(key, { to, sealed }), this);
      this.doc.transact(() => this.map.delete(key), this);
    });
  }

  /** Runs in its turn, after the messages that have already come. */
  inTurn = (work: () => void) => this.opening.add(work);

  sent = () => this.sending.settled();
  opened = () => this.opening.settled();

  private take(from: Client, envelope: unknown): void {
    if (!v.is(envelopeSchema, envelope) || (envelope.to ?? this.doc.clientID) !== this.doc.clientID)
      return;
    this.opening.add(async () => {
      if (envelope.sealed.length > MAX_MESSAGE_BYTES) return this.events.onFault('it is too large');
      const data = await this.cipher.unpack(LABEL, envelope.sealed);
      if (data === undefined) return this.events.onFault('it was not sealed with this table’s key');
      // A newer version may have kinds of message that this one has no use for.
      if (v.is(messageSchema, data)) this.events.onMessage(data, from);
    });
  }
}
