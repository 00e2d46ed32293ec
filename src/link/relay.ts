import {
  HocuspocusProvider,
  HocuspocusProviderWebsocket,
  WebSocketStatus,
} from '@hocuspocus/provider';
import * as v from 'valibot';
import type { Awareness } from 'y-protocols/awareness';
import { refuse } from '@/rules/core/action/refusal';
import { relayAddressSchema } from './codes';
import { REFUSALS } from './limits';
import { watchForSilence } from './silence';

export interface Wire {
  awareness: Awareness;
  /** Both ends now hold the same document. */
  onSynced: () => void;
  /** With a reason if it will not try again by itself. */
  onLost: (refusal?: string) => void;
}

const NETWORK_CHANGED = { code: 1001, reason: 'The network changed' };

/** Connects, and keeps reconnecting unless the relay refuses. Returns the means to stop. */
export function connectToRelay(
  address: string,
  room: string,
  { awareness, onSynced, onLost }: Wire,
): () => void {
  const socket: HocuspocusProviderWebsocket = new HocuspocusProviderWebsocket({
    url: `${address}/${room}`,
    delay: 500,
    minDelay: 500,
    maxDelay: 5000,
    // Unlike `onClose`, this is also called when the provider gives up on a silent connection.
    onDisconnect: ({ event }) => {
      const refusal = Object.values(REFUSALS).find(({ code }) => code === event.code);
      if (refusal) socket.disconnect();
      // After a silent one it would still count as synced, and so never report the next sync.
      provider.onClose();
      onLost(refusal?.reason);
    },
  });
  const provider = new HocuspocusProvider({
    websocketProvider: socket,
    name: room,
    document: awareness.doc,
    awareness,
    onSynced,
  });
  provider.attach();

  // A change of network leaves the old connection silent, which the provider takes over 30 s to notice.
  const startAfresh = () => {
    if (socket.status === WebSocketStatus.Connected) socket.onClose({ event: NETWORK_CHANGED });
  };
  globalThis.addEventListener?.('online', startAfresh);
  const stopWatching = watchForSilence(provider, startAfresh);

  return () => {
    stopWatching();
    globalThis.removeEventListener?.('online', startAfresh);
    provider.destroy();
    socket.destroy();
  };
}

function isUrl(text: string): boolean {
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}

/** Takes an address as a person would type it: "https://host/rpg/" has its relay at "wss://host/rpg/relay". */
export function relayAddress(typed: string): string {
  const text = typed.trim().replace(/\/+$/, '');
  const address = (/^\w+:\/\//.test(text) ? text.replace(/^http/i, 'ws') : `wss://${text}`).replace(
    /(?:\/relay)?$/,
    '/relay',
  );
  if (text === '' || !v.is(relayAddressSchema, address) || !isUrl(address))
    refuse('Enter the relay’s address, such as https://table.example.org.');
  if (location.protocol === 'https:' && address.startsWith('ws:'))
    refuse('From an https page, the relay must be on https too.');
  return address;
}

/** The server that this app came from, if it has a relay. A static host has none. */
export async function ownRelay(): Promise<string | null> {
  const root = new URL(import.meta.env.BASE_URL, location.href).href;
  const answer = await fetch(`${root}relay`, { signal: AbortSignal.timeout(3000) }).catch(
    () => null,
  );
  return answer?.status === 204 ? root : null;
}
