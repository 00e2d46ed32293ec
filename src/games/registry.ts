import type { PackRules } from '@/formats/pack-rules';
import { chunk, type Chunk } from '@/stores/chunk';
import type { Game } from './game';

export interface Listing {
  /** Its look.css applies inside `data-game` with this value. */
  id: string;
  name: string;
  blurb: string;
  /** The first family in its look's `--display`. */
  typeface: string;
  code: Chunk<{ game: Game }>;
  /** For a game that imports content. */
  packs?: Chunk<{ packs: PackRules }>;
}

export const GAMES: readonly Listing[] = [
  {
    id: 'daggerheart',
    name: 'Daggerheart',
    blurb: 'Daggerheart Compatible. Duality dice, Hope and Fear.',
    typeface: 'Fraunces',
    code: chunk(() => import('./daggerheart')),
    packs: chunk(() => import('./daggerheart/packs')),
  },
  {
    id: 'witchgates',
    name: 'Witchgates',
    blurb: 'Pools of d6, miss-fortune and crafted merits.',
    typeface: 'Kalam',
    code: chunk(() => import('./witchgates')),
  },
  {
    id: 'lens',
    name: 'The Lens',
    blurb: 'Talent and Training dice, from Botch to Triumph.',
    typeface: 'Old Standard',
    code: chunk(() => import('./lens')),
  },
  {
    id: 'obscured',
    name: 'Obscured',
    blurb: 'Hunters against Horrors, on 2d10 with edge and setback.',
    typeface: 'Courier Prime',
    code: chunk(() => import('./obscured')),
  },
  {
    id: 'd20-advanced',
    name: 'd20 Advanced',
    blurb: 'Resistances, the damage ladder and Combat Dice.',
    typeface: 'Bangers',
    code: chunk(() => import('./d20-advanced')),
  },
];

export const listingOf = (id: string | undefined) => GAMES.find((listing) => listing.id === id);
