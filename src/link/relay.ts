import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import * as v from 'valibot';
import type { Awareness } from 'y-protocols/awareness';
import { refuse } from '@/rules/core/action/refusal';
import { relayAddressSchema } from './codes';
import { REFUSALS } from './limits';

export interface Wire {
  awareness: Awareness;
  /** Both ends now hold the same document. */
  onSynced: () => void;
  /** With a reason if it will not try again by itself. */
  onLost: (refusal?: string) => void;
}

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
  return () => {
    provider.destroy();
    socket.destroy();
  };
}

/** Takes an address as a person would type it: "https://host/rpg/" has its relay at "wss://host/rpg/relay". */
export function relayAddress(typed: string): string {
  const text = typed.trim().replace(/\/+$/, '');
  const address = (/^\w+:\/\//.test(text) ? text.replace(/^http/i, 'ws') : `wss://${text}`).replace(
    /(?:\/relay)?$/,
    '/relay',
  );
  if (text === '' || !v.is(relayAddressSchema, address) || !URL.canParse(address))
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
