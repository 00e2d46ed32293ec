import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';

interface OfflineState {
  /** Everything is cached, so the app will open with no network. */
  isReady: boolean;
  /** Set while a new version is waiting. It reloads the page, so only a tap may call it. */
  update: (() => void) | null;
}

export const useOffline = create<OfflineState>(() => ({ isReady: false, update: null }));

/** `onReplaced` is called when another tab lets a new version in. */
export function startServiceWorker(onReplaced: () => void): void {
  // Plain http has none, and the app must still play.
  if (!('serviceWorker' in navigator)) return;
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ isReady: true }));

  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // On a first visit, the worker that takes over is this version's own.
    if (isControlled) onReplaced();
    isControlled = true;
  });

  const activate = registerSW({
    // The plugin would reload every open tab, mid-roll or not.
    onNeedReload: () => undefined,
    onRegisteredSW: (_address, registration) =>
      // An installed app may stay open for weeks, so it looks again whenever it is brought back.
      document.addEventListener(
        'visibilitychange',
        () => void (document.hidden || registration?.update().catch(() => undefined)),
      ),
    onNeedRefresh: () => useOffline.setState({ update }),
  });

  async function update() {
    const registration = await navigator.serviceWorker.getRegistration();
    // Another tab may have let the new version in already.
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    await activate();
  }
}
