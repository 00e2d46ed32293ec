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
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ isReady: true }));

  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // On a first visit, the worker that takes over is this version's own.
    if (isControlled) onReplaced();
    isControlled = true;
  });

  // If it cannot be registered, the first screen goes on saying that the app is not ready offline.
  navigator.serviceWorker
    .register(`${import.meta.env.BASE_URL}sw.js`)
    .then(watchForUpdates)
    .catch(console.warn);
}

/** Not through workbox-window, which stops listening after an update that fails. */
function watchForUpdates(registration: ServiceWorkerRegistration): void {
  function update() {
    // Another tab may have let the new version in already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  function offerIfWaiting() {
    // With none active, it is the first visit's worker, which takes over by itself.
    if (registration.waiting && registration.active) useOffline.setState({ update });
  }

  const follow = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', follow);
  follow();
  offerIfWaiting();

  // An installed app may stay open for weeks, so it looks again whenever it is brought back.
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden || registration.update().catch(() => undefined)),
  );
}
