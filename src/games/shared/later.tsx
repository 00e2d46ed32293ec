import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { LaggingSheets, useSheetsStore } from '@/stores/sheets';

// What was tapped is painted first, and the parts in these straight after.

/** The children, bound to the sheets as they now are. */
function useWithSheets(children: ReactNode) {
  const sheets = useSheetsStore((state) => state.sheets);
  return useMemo(
    () => <LaggingSheets value={sheets}>{children}</LaggingSheets>,
    [sheets, children],
  );
}

/** Its children change a frame late, unless `scope` changes with them. */
export function Lagging({ scope, children }: { scope?: string; children: ReactNode }) {
  const now = useWithSheets(children);
  const deferred = useDeferredValue(now);
  return useDeferredValue(scope) === scope ? deferred : now;
}

/** The same, and they are first drawn a frame late too, unless `isUrgent`. */
export function Later({ isUrgent, children }: { isUrgent: boolean; children: ReactNode }) {
  const now = useWithSheets(children);
  const deferred = useDeferredValue(now, null);
  return isUrgent ? now : deferred;
}

/** It waits only for the screen's first frame. */
export function AfterFirstFrame({ children }: { children: ReactNode }) {
  return useDeferredValue(true, false) && children;
}
