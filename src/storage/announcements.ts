import type { SheetId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import type { SheetRow } from './database';

type Listener = (entries: Entry[]) => void;

const listeners = new Set<Listener>();
let otherTabs: BroadcastChannel | undefined;

function tell(entries: Entry[]): void {
  for (const listener of listeners) listener(entries);
}

/** A sheet's new cache row, or null if it has gone. */
interface Refolded {
  id: SheetId;
  row: SheetRow | null;
}

let takeRefolded: ((sheets: readonly Refolded[]) => void) | undefined;

/** Lets the screen show what was just stored without reading it back first. */
export const onRefolded = (listener: typeof takeRefolded) => void (takeRefolded = listener);

/** Call it once the entries are safely stored. */
export function announceAppended(entries: Entry[], refolded: readonly Refolded[]): void {
  takeRefolded?.(refolded);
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
