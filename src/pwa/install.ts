import { create } from 'zustand';

interface InstallState {
  /** Set while the browser offers to install the app. */
  install: (() => void) | null;
  /** Whether the browser has promised not to clear the storage. Null if it has not been asked. */
  isPersistent: boolean | null;
}

export const useInstall = create<InstallState>(() => ({ install: null, isPersistent: null }));

export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

export async function askToPersist(): Promise<void> {
  // Plain http has no storage manager.
  const isPersistent =
    'storage' in navigator && (await navigator.storage.persist().catch(() => false));
  useInstall.setState({ isPersistent });
}

const canPrompt = (event: Event): event is Event & { prompt: () => Promise<unknown> } =>
  'prompt' in event;

export function watchInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    if (!canPrompt(event)) return;
    event.preventDefault();
    const install = () => {
      // An offer can be used only once.
      useInstall.setState({ install: null });
      void event.prompt();
    };
    useInstall.setState({ install });
  });
  addEventListener('appinstalled', () => {
    useInstall.setState({ install: null });
    void askToPersist();
  });
}
