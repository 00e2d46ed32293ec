import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { localStore } from './local';

interface Settings {
  dice: 'digital' | 'real';
  theme: 'system' | 'dark' | 'light';
  /** Where the app reopens. */
  lastPath: string;
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ dice: 'digital', theme: 'system', lastPath: '/' }), {
    name: 'tableside-settings',
    storage: localStore(),
  }),
);

export const changeSettings = (change: Partial<Settings>) => useSettings.setState(change);
