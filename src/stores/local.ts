import { createJSONStorage } from 'zustand/middleware';

function quietly<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}

/** For preferences and drafts, which are a convenience: play goes on if they cannot be kept. */
export const localStore = <State>() =>
  createJSONStorage<State>(() => ({
    getItem: (key) => quietly(() => localStorage.getItem(key)),
    setItem: (key, value) => quietly(() => localStorage.setItem(key, value)),
    removeItem: (key) => quietly(() => localStorage.removeItem(key)),
  }));

interface Persisted {
  persist: { getOptions: () => { name?: string }; rehydrate: () => unknown };
}

/** A store is saved whole, so without this one tab would write over what another had kept. */
export function followOtherTabs({ persist }: Persisted): void {
  globalThis.addEventListener?.('storage', ({ key }) => {
    if (key === persist.getOptions().name) void persist.rehydrate();
  });
}
