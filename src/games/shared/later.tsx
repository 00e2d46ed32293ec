import { startTransition, useEffect, useMemo, useState, type ReactNode } from 'react';
import { LaggingSheets, useSheetsStore } from '@/stores/sheets';

// What was tapped is painted first, and the parts in these straight after.

/** In place of `useDeferredValue`, whose render starts at once and holds up the frame. */
function useAfterPaint<Value>(value: Value, first = value): Value {
  const [shown, setShown] = useState(first);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => startTransition(() => setShown(value)));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [value]);
  return shown;
}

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
  const late = useAfterPaint(useMemo(() => ({ scope, now }), [scope, now]));
  return late.scope === scope ? late.now : now;
}

/** The same, and they are first drawn a frame late too, unless `isUrgent`. */
export function Later({ isUrgent, children }: { isUrgent: boolean; children: ReactNode }) {
  const now = useWithSheets(children);
  const late = useAfterPaint<ReactNode>(now, null);
  return isUrgent ? now : late;
}

/** It waits only for the screen's first frame. */
export function AfterFirstFrame({ children }: { children: ReactNode }) {
  return useAfterPaint(true, false) && children;
}
