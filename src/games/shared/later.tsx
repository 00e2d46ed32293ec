import {
  startTransition,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { afterPaint } from '@/stores/after-paint';
import { LaggingSheets, useSheetsStore } from '@/stores/sheets';

// What was tapped is painted first, and the parts in these straight after.

/** In place of `useDeferredValue`, whose render starts at once and holds up the frame. */
function useAfterPaint<Value>(value: Value, first = value) {
  const [late, show] = useState(first);
  useEffect(() => afterPaint(() => startTransition(() => show(value))), [value]);
  return { late, catchUp: () => show(value) };
}

/** The children, bound to the sheets as they now are. */
function useWithSheets(children: ReactNode) {
  const sheets = useSheetsStore((state) => state.sheets);
  return useMemo(
    () => <LaggingSheets value={sheets}>{children}</LaggingSheets>,
    [sheets, children],
  );
}

interface LaggingProps {
  scope?: string | number;
  children: ReactNode;
}

function useLagging({ scope, children }: LaggingProps) {
  const now = useWithSheets(children);
  const { late, catchUp } = useAfterPaint(useMemo(() => ({ scope, now }), [scope, now]));
  return { shown: late.scope === scope ? late.now : now, catchUp };
}

/** Its children change a frame late, unless `scope` changes with them. */
export function Lagging(props: LaggingProps) {
  return useLagging(props).shown;
}

const INPUTS = ['pointerdown', 'keydown', 'click'];

/** The same, for fields. Any input brings them up to date first, so that no edit starts from an old value. */
export function LaggingFields(props: LaggingProps) {
  const { shown, catchUp } = useLagging(props);
  const onInput = useEffectEvent(() => flushSync(catchUp));
  useEffect(() => {
    const listening = new AbortController();
    // On the document, so that it comes before React picks the event's handlers.
    for (const type of INPUTS)
      document.addEventListener(type, () => onInput(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return shown;
}

/** Like `Lagging`, and they are first drawn a frame late too, unless `isUrgent`. */
export function Later({ isUrgent, children }: { isUrgent: boolean; children: ReactNode }) {
  const now = useWithSheets(children);
  const { late } = useAfterPaint<ReactNode>(now, null);
  return isUrgent ? now : late;
}

/** It waits only for the screen's first frame. */
export function AfterFirstFrame({ children }: { children: ReactNode }) {
  return useAfterPaint(true, false).late && children;
}
