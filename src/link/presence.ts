import { fromBase64, toBase64 } from 'lib0/buffer';
import * as v from 'valibot';
import type { Awareness } from 'y-protocols/awareness';
import type { Cipher } from './keys';

export const PROTOCOL = 2;

const peerSchema = v.object({
  device: v.string(),
  role: v.picklist(['gm', 'player']),
  /** The latest stamp that it has stored from each device, which tells them what has arrived. */
  has: v.record(v.string(), v.number()),
  /** A device that sends none knows only the first. */
  protocol: v.optional(v.number()),
  /** The stamp that it would give a move now. */
  clock: v.optional(v.pipe(v.number(), v.safeInteger())),
});
export type Peer = v.InferOutput<typeof peerSchema>;

const stateSchema = v.object({ sealed: v.pipe(v.string(), v.base64(), v.maxLength(10_000)) });

const LABEL = 'presence';

export async function announce(awareness: Awareness, cipher: Cipher, self: Peer): Promise<void> {
  awareness.setLocalState({ sealed: toBase64(await cipher.seal(LABEL, self)) });
}

/** The others who are connected and hold the key. */
export async function peersIn(awareness: Awareness, cipher: Cipher): Promise<Peer[]> {
  const others = [...awareness.getStates()].flatMap(([client, state]) =>
    client !== awareness.clientID && v.is(stateSchema, state) ? [state.sealed] : [],
  );
  const opened = await Promise.all(others.map((sealed) => cipher.open(LABEL, fromBase64(sealed))));
  const peers = opened.filter((peer) => v.is(peerSchema, peer));
  // A device that has reloaded, or has two tabs open, is there twice for a while.
  return [...new Map(peers.map((peer) => [peer.device, peer])).values()];
}
