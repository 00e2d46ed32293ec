import { create } from 'zustand';
import type { Thread } from '@/rules/core/thread';

interface NoticesState {
  /** The last refusal or failure, until it is dismissed or something succeeds. */
  alert: string | null;
  /** What this tab last did, or undid. */
  last: Thread | null;
}

export const useNotices = create<NoticesState>(() => ({ alert: null, last: null }));

export const showAlert = (alert: string) => useNotices.setState({ alert });

export const dismissAlert = () => useNotices.setState({ alert: null });
