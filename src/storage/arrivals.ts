import type { Written } from './append';

type Listener = (written: Written) => void;

const listeners = new Set<Listener>();

/** Call it once another device's entries are safely stored. */
export function announceReceived(written: Written): void {
  for (const listener of listeners) listener(written);
}

export const onReceived = (listener: Listener) => listeners.add(listener);
