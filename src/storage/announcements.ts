import type { Entry } from '@/rules/core/journal/entry';
import { listeners } from './listeners';

const appended = listeners<Entry[]>();
let otherTabs: BroadcastChannel | undefined;

/** Call it once the entries are safely stored. */
export function announceAppended(entries: Entry[]): void {
  appended.tell(entries);
  otherTabs?.postMessage(entries);
}

/** Hears of every new entry, from this tab or from another that listens too. Returns the means to stop. */
export function onAppended(listener: (entries: Entry[]) => void): () => void {
  const stop = appended.add(listener);
  otherTabs ??= new BroadcastChannel('tableside-journal');
  otherTabs.onmessage = ({ data }: MessageEvent<Entry[]>) => appended.tell(data);
  return () => {
    stop();
    if (!appended.isEmpty()) return;
    otherTabs?.close();
    otherTabs = undefined;
  };
}
