import type { HocuspocusProvider } from '@hocuspocus/provider';

/** The relay confirms each change, so after this long with no word the connection is taken for dead. */
const PATIENCE_MS = 5000;

/** On a very slow line a page can take longer than that, and must not be cut every time. */
const BETWEEN_ALARMS_MS = 60_000;

/** A move from Wi-Fi to mobile data may fire no event. Returns the means to stop. */
export function watchForSilence(provider: HocuspocusProvider, onSilent: () => void): () => void {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let lastAlarm = -Infinity;

  function stopWaiting() {
    clearTimeout(waiting);
    waiting = undefined;
  }

  function raiseAlarm() {
    stopWaiting();
    if (Date.now() - lastAlarm < BETWEEN_ALARMS_MS) return;
    lastAlarm = Date.now();
    onSilent();
  }

  provider.on('unsyncedChanges', () => {
    if (provider.isSynced && provider.hasUnsyncedChanges)
      waiting ??= setTimeout(raiseAlarm, PATIENCE_MS);
  });
  provider.on('message', stopWaiting);
  provider.on('disconnect', stopWaiting);
  return stopWaiting;
}
