import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { followOtherTabs, localStore } from './local';

interface Settings {
  dice: 'digital' | 'real';
  theme: 'system' | 'dark' | 'light';
  staysAwake: boolean;
  /** Where the app reopens. */
  lastPath: string;
  /** Its code starts loading while the database opens. */
  lastGame: string;
}

export const useSettings = create<Settings>()(
  persist(
    (): Settings => ({
      dice: 'digital',
      theme: 'system',
      staysAwake: true,
      lastPath: '/',
      lastGame: '',
    }),
    {
      name: 'tableside-settings',
      storage: localStore(),
    },
  ),
);

followOtherTabs(useSettings);

export const changeSettings = (change: Partial<Settings>) => useSettings.setState(change);
