import type { ComponentType } from 'react';
import type { Move } from '@/rules/core/action/move';
import type { GameRules } from '@/rules/core/game';
import type { SheetId } from '@/rules/core/ids';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Sheet } from '@/rules/core/sheet/sheet';

type Screen<Id = SheetId> = ComponentType<{ id: Id }>;

export interface Charted {
  track: string;
  name: string;
  hue: string;
}

export interface HarmProps {
  id: SheetId;
  kind: string;
  amount: number | null;
  onDone: () => void;
}

/** What a game adds to a linked table. All else comes from sharing the table's log. */
export interface Linking {
  /** The rolls that can be called for. */
  calls: readonly string[];
  /** Gives a function that opens the roll builder with one of them set up. */
  useCall: (id: SheetId) => (call: string) => void;
  /** Judges a roll against the GM's secret number. */
  judge?: (roll: RollRecord, target: number) => Move;
  opposed?: {
    /** What a rival should roll, if this roll is waiting for one. */
    callFor: (roll: RollRecord) => string | null;
    settle: (own: RollRecord, theirs: RollRecord) => Move | null;
  };
  harms: {
    kinds: readonly string[];
    /** What its number is called, if it has one. */
    amount: string | null;
    describe: (kind: string, amount: number | null) => string;
    Form: ComponentType<HarmProps>;
  };
  /** The game's own prompts, for one character. */
  Prompts?: Screen;
}

/** What a game's lazy chunk gives the screens. */
export interface Game {
  rules: GameRules;
  /** The first character must get the given id. */
  sampleParty: (first: SheetId) => Move | Promise<Move>;
  createTable: (id: SheetId, name: string) => Move;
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
  linking: Linking;
  /** Tracks whose ups and downs History draws, session by session. */
  charted?: readonly Charted[];
}
