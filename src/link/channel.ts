import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import {
  applyAwarenessUpdate,
  encodeAwarenessUpdate,
  removeAwarenessStates,
} from 'y-protocols/awareness';
import {
  messageYjsSyncStep2,
  readSyncMessage,
  writeSyncStep1,
  writeUpdate,
} from 'y-protocols/sync';
import { MEGABYTE } from '@/formats/limits';
import { RELAY_LIMITS } from './limits';
import type { Wire } from './relay';

// Yjs's sync and awareness protocols over one data channel.

const SYNC = 0;
const AWARENESS = 1;

/** Browsers carry only small messages, so each goes in frames, whose first byte marks the last. */
const FRAME_BYTES = 60_000;
const MAX_BUFFERED = MEGABYTE;

function framedSender(channel: RTCDataChannel) {
  const waiting: Uint8Array<ArrayBuffer>[] = [];
  function flush() {
    while (channel.readyState === 'open' && channel.bufferedAmount < MAX_BUFFERED) {
      const frame = waiting.shift();
      if (!frame) return;
      channel.send(frame);
    }
  }
  channel.bufferedAmountLowThreshold = MAX_BUFFERED / 2;
  channel.addEventListener('bufferedamountlow', flush);

  return (message: Uint8Array) => {
    for (let at = 0; at < message.length; at += FRAME_BYTES) {
      const part = message.subarray(at, at + FRAME_BYTES);
      const frame = new Uint8Array(part.length + 1);
      frame.set([Number(at + FRAME_BYTES >= message.length)]);
      frame.set(part, 1);
      waiting.push(frame);
    }
    flush();
  };
}

function onFramed(channel: RTCDataChannel, take: (message: Uint8Array) => void): void {
  let message = encoding.createEncoder();
  channel.binaryType = 'arraybuffer';
  channel.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
    const frame = new Uint8Array(data);
    encoding.writeUint8Array(message, frame.subarray(1));
    if (encoding.length(message) > RELAY_LIMITS.totalBytes) return channel.close();
    if (frame[0] !== 1) return;
    const whole = encoding.toUint8Array(message);
    message = encoding.createEncoder();
    take(whole);
  });
}

type Changes = Record<'added' | 'updated' | 'removed', number[]>;

/** The GM's device does this with each player, and so passes everything on to the rest. */
export function syncOver(channel: RTCDataChannel, { awareness, onSynced, onLost }: Wire): void {
  const { doc } = awareness;
  const sendWhole = framedSender(channel);
  const heardOf = new Set<number>();

  function send(type: number, write: (encoder: encoding.Encoder) => void): void {
    const encoder = encoding.createEncoder();
    encoding.writeVarUint(encoder, type);
    write(encoder);
    if (encoding.length(encoder) > 1) sendWhole(encoding.toUint8Array(encoder));
  }
  const sendPresence = (clients: number[]) =>
    send(AWARENESS, (encoder) =>
      encoding.writeVarUint8Array(encoder, encodeAwarenessUpdate(awareness, clients)),
    );
  const passUpdate = (update: Uint8Array, origin: unknown) =>
    origin !== channel && send(SYNC, (encoder) => writeUpdate(encoder, update));
  function passPresence({ added, updated, removed }: Changes, origin: unknown): void {
    if (origin !== channel) return sendPresence([...added, ...updated, ...removed]);
    for (const client of [...added, ...updated]) heardOf.add(client);
  }

  onFramed(channel, (message) => {
    const decoder = decoding.createDecoder(message);
    try {
      if (decoding.readVarUint(decoder) === AWARENESS)
        return applyAwarenessUpdate(awareness, decoding.readVarUint8Array(decoder), channel);
      send(
        SYNC,
        (reply) =>
          readSyncMessage(decoder, reply, doc, channel) === messageYjsSyncStep2 && onSynced(),
      );
    } catch {
      // Whatever is at the other end does not speak Yjs.
      channel.close();
    }
  });
  channel.addEventListener('open', () => {
    doc.on('update', passUpdate);
    awareness.on('update', passPresence);
    send(SYNC, (encoder) => writeSyncStep1(encoder, doc));
    sendPresence([...awareness.getStates().keys()]);
  });
  channel.addEventListener('close', () => {
    doc.off('update', passUpdate);
    awareness.off('update', passPresence);
    removeAwarenessStates(
      awareness,
      [...heardOf].filter((client) => client !== awareness.clientID),
      'closed',
    );
    onLost();
  });
}
