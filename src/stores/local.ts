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
