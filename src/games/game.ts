import type { ComponentType } from 'react';
import type { Action } from '@/rules/core/action';
import type { GameRules } from '@/rules/core/game';
import type { Sheet, SheetId } from '@/rules/core/sheet';

type Screen<Id = SheetId> = ComponentType<{ id: Id }>;

/** What a game's lazy chunk gives the screens. */
export interface Game {
  rules: GameRules;
  /** The first character must get the given id. */
  sampleParty: (first: SheetId) => Action | Promise<Action>;
  createTable: (id: SheetId, name: string) => Action;
  /** A line about a character, to go under its name. */
  describe: (character: Sheet) => string;
  Sheet: Screen;
  /** With null, for a new character. */
  Editor: Screen<SheetId | null>;
  RollBuilder: Screen;
  /** The GM's view of a table. */
  Encounter: Screen;
  /** The same tab, for a character with no table on this device. */
  SoloEncounter: Screen;
}
