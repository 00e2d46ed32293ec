import type { Entry } from '@/rules/core/journal/entry';

type Listener = (entries: Entry[]) => void;

const listeners = new Set<Listener>();
let otherTabs: BroadcastChannel | undefined;

function tell(entries: Entry[]): void {
  for (const listener of listeners) listener(entries);
}

/** Call it once the entries are safely stored. */
export function announceAppended(entries: Entry[]): void {
  tell(entries);
  otherTabs?.postMessage(entries);
}

/** Hears of every new entry, from this tab or from another that listens too. Returns the means to stop. */
export function onAppended(listener: Listener): () => void {
  listeners.add(listener);
  otherTabs ??= new BroadcastChannel('tableside-journal');
  otherTabs.onmessage = ({ data }: MessageEvent<Entry[]>) => tell(data);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    otherTabs?.close();
    otherTabs = undefined;
  };
}
