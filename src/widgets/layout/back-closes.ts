import { useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';

// Back closes a dialog. An open dialog stands on a history entry of its own, which is left in place
// when it closes by other means: stepping back then would race with whatever the user does next.

const closers: (() => void)[] = [];

const markSchema = v.object({ isDialog: v.literal(true) });
const markedAddress = () => (v.is(markSchema, history.state) ? location.href : null);
let marked = markedAddress();

function mark(): void {
  if (markedAddress() === null) history.pushState({ isDialog: true }, '');
  marked = location.href;
}

// The router announces its own moves with these two.
for (const type of ['pushState', 'replaceState'])
  addEventListener(type, () => (marked = markedAddress()));

addEventListener('popstate', () => {
  const hasLeftMark = marked === location.href && markedAddress() === null;
  marked = markedAddress();
  if (!hasLeftMark) return;
  // With nothing open, that entry was a leftover, and the user meant to leave the screen.
  if (closers.length === 0) return history.back();
  if (closers.length > 1) mark();
  closers.at(-1)?.();
});

export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closer = () => close();
    closers.push(closer);
    mark();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}
