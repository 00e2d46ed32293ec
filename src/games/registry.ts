import { chunk, type Chunk } from '@/stores/chunk';
import type { Game } from './game';

export interface Listing {
  id: string;
  name: string;
  blurb: string;
  /** One of the hues in styles.css. */
  accent: string;
  code: Chunk<{ game: Game }>;
}

export const GAMES: readonly Listing[] = [
  {
    id: 'daggerheart',
    name: 'Daggerheart',
    blurb: 'Daggerheart Compatible. Duality dice, Hope and Fear.',
    accent: 'gold',
    code: chunk(() => import('./daggerheart')),
  },
  {
    id: 'witchgates',
    name: 'Witchgates',
    blurb: 'Pools of d6, miss-fortune and crafted merits.',
    accent: 'teal',
    code: chunk(() => import('./witchgates')),
  },
];

export const listingOf = (id: string | undefined) => GAMES.find((listing) => listing.id === id);
