import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { LaggingSheets, useSheetsStore } from '@/stores/sheets';

// What was tapped is painted first, and the parts in these straight after.

/** Its children see a change to the sheets a frame late. */
export function Lagging({ children }: { children: ReactNode }) {
  const sheets = useDeferredValue(useSheetsStore((state) => state.sheets));
  return <LaggingSheets value={sheets}>{children}</LaggingSheets>;
}

/** The same, and they are drawn a frame late too, unless `isUrgent`. */
export function Later({ isUrgent, children }: { isUrgent: boolean; children: ReactNode }) {
  const sheets = useSheetsStore((state) => state.sheets);
  const now = useMemo(
    () => <LaggingSheets value={sheets}>{children}</LaggingSheets>,
    [sheets, children],
  );
  const deferred = useDeferredValue(now, null);
  return isUrgent ? now : deferred;
}

/** It waits only for the screen's first frame. */
export function AfterFirstFrame({ children }: { children: ReactNode }) {
  return useDeferredValue(true, false) && children;
}
