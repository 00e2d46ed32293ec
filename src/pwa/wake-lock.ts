import { useEffect } from 'react';

/** Keeps the screen on while `isWanted`. A browser lets go when the app is hidden, so it asks again. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // It is refused on low battery, and play goes on.
    const request = () =>
      void (lock = document.hidden
        ? undefined
        : navigator.wakeLock.request('screen').catch(() => null));
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
