import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { once } from '@/rules/core/collections';

function mediaHook(query: string) {
  const media = once(() => matchMedia(query));
  function subscribe(onChange: () => void) {
    media().addEventListener('change', onChange);
    return () => media().removeEventListener('change', onChange);
  }
  return () => useSyncExternalStore(subscribe, () => media().matches);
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
