import type { CSSProperties } from 'react';
import type { Listing } from '@/games/registry';

/** Gives one card its game's accent. */
export const accentOf = (listing: Listing | undefined): CSSProperties & { '--accent': string } => ({
  '--accent': `var(--${listing?.accent ?? 'soft'})`,
});
