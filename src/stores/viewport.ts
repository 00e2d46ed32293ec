import { useSyncExternalStore } from 'react';
import { create } from 'zustand';

function mediaHook(query: string) {
  function subscribe(onChange: () => void) {
    const media = matchMedia(query);
    media.addEventListener('change', onChange);
    return () => media.removeEventListener('change', onChange);
  }
  return () => useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** Tailwind's `md`. */
export const useIsWide = mediaHook('(min-width: 48rem)');

const useIsPrintMedia = mediaHook('print');

/** The print media query changes too late to draw more for the paper, so `beforeprint` sets this. */
export const usePrinting = create(() => ({ isPrinting: false }));

export function useIsOnPaper(): boolean {
  const { isPrinting } = usePrinting();
  return useIsPrintMedia() || isPrinting;
}
