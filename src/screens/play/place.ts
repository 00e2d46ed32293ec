import type { Game } from '@/games/game';
import type { Sheet } from '@/rules/core/sheet/sheet';

export interface Place {
  game: Game;
  /** The character or the table that is open. */
  sheet: Sheet;
  /** Its table, or itself. */
  host: Sheet;
}

/** Some tabs are about the character, and the others about its whole table. */
export const subjectOf = ({ sheet, host }: Place, tab: string) =>
  ['sheet', 'roll', 'edit'].includes(tab) ? sheet : host;
