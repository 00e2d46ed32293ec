import { create } from 'zustand';
import type { Thread } from '@/rules/core/journal/thread';

interface NoticesState {
  /** The last refusal or failure, until it is dismissed or something succeeds. */
  alert: string | null;
  /** Set if what failed can be tried again. */
  retry: (() => void) | null;
  /** What this tab last did, or undid. */
  last: Thread | null;
}

export const useNotices = create<NoticesState>(() => ({ alert: null, retry: null, last: null }));

export const showAlert = (alert: string) => useNotices.setState({ alert, retry: null });
export const dismissAlert = () => useNotices.setState({ alert: null, retry: null });

/** Resolves to true if the user tries again, and to false once the alert has gone. */
export function offerRetry(alert: string): Promise<boolean> {
  return new Promise((resolve) => {
    const retry = () => {
      resolve(true);
      dismissAlert();
    };
    useNotices.setState({ alert, retry });
    const stop = useNotices.subscribe((notices) => {
      if (notices.retry === retry && notices.alert !== null) return;
      stop();
      resolve(false);
    });
  });
}
