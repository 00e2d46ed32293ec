import { use } from 'react';
import type { Game } from './game';

export interface Listing {
  id: string;
  name: string;
  blurb: string;
  /** One of the hues in styles.css. */
  accent: string;
  load: () => Promise<{ game: Game }>;
}

export const GAMES: readonly Listing[] = [
  {
    id: 'daggerheart',
    name: 'Daggerheart',
    blurb: 'Daggerheart Compatible. Duality dice, Hope and Fear.',
    accent: 'gold',
    load: () => import('./daggerheart'),
  },
];

export const listingOf = (id: string | undefined) => GAMES.find((listing) => listing.id === id);

const loading = new Map<Listing, Promise<Game>>();

export function loadGame(listing: Listing): Promise<Game> {
  const game = loading.get(listing) ?? listing.load().then((chunk) => chunk.game);
  loading.set(listing, game);
  return game;
}

/** Suspends until the game's chunk is in. */
export const useGame = (listing: Listing) => use(loadGame(listing));
