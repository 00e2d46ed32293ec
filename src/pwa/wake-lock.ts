import { useEffect } from 'react';

/** A browser lets go when the app is hidden, and WebKit grants the lock only after a tap. */
const CHANCES = ['visibilitychange', 'click', 'keyup'];

/** Keeps the screen on while `isWanted`, asking again at each chance while it has no lock. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lock: WakeLockSentinel | null = null;
    let isAsking = false;

    async function ask() {
      if (document.hidden || isAsking || (lock && !lock.released)) return;
      isAsking = true;
      // It is also refused on low battery, and play goes on.
      lock = await navigator.wakeLock.request('screen').catch(() => null);
      isAsking = false;
      if (signal.aborted) await lock?.release();
    }

    void ask();
    for (const type of CHANCES) document.addEventListener(type, ask, { capture: true, signal });
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [isWanted]);
}
