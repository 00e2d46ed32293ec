import type { PackRules } from '@/formats/pack-rules';
import { chunk, type Chunk } from '@/stores/chunk';
import type { Game } from './game';

export interface Listing {
  id: string;
  name: string;
  blurb: string;
  /** One of the hues in styles.css. */
  accent: string;
  code: Chunk<{ game: Game }>;
  /** For a game that imports content. */
  packs?: Chunk<{ packs: PackRules }>;
}

export const GAMES: readonly Listing[] = [
  {
    id: 'daggerheart',
    name: 'Daggerheart',
    blurb: 'Daggerheart Compatible. Duality dice, Hope and Fear.',
    accent: 'gold',
    code: chunk(() => import('./daggerheart')),
    packs: chunk(() => import('./daggerheart/packs')),
  },
  {
    id: 'witchgates',
    name: 'Witchgates',
    blurb: 'Pools of d6, miss-fortune and crafted merits.',
    accent: 'teal',
    code: chunk(() => import('./witchgates')),
  },
  {
    id: 'lens',
    name: 'The Lens',
    blurb: 'Talent and Training dice, from Botch to Triumph.',
    accent: 'violet',
    code: chunk(() => import('./lens')),
  },
  {
    id: 'obscured',
    name: 'Obscured',
    blurb: 'Hunters against Horrors, on 2d10 with edge and setback.',
    accent: 'green',
    code: chunk(() => import('./obscured')),
  },
  {
    id: 'd20-advanced',
    name: 'd20 Advanced',
    blurb: 'Resistances, the damage ladder and Combat Dice.',
    accent: 'steel',
    code: chunk(() => import('./d20-advanced')),
  },
];

export const listingOf = (id: string | undefined) => GAMES.find((listing) => listing.id === id);
