import type { ComponentType } from 'react';
import type { Note } from '@/formats/markdown';
import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import type { Attempt, Target } from '@/rules/core/attempt/attempt';
import type { GameRules } from '@/rules/core/game';
import type { SheetId } from '@/rules/core/ids';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Sheet, Track } from '@/rules/core/sheet/sheet';
import type { TrackLook } from '@/widgets/display/Track';
import type { RollLook } from '@/widgets/rolls/roll-look';

type Screen<Id = SheetId> = ComponentType<{ id: Id }>;

export interface Charted {
  track: string;
  name: string;
  hue: string;
}

/** Harm that the GM names. Each game reads the parts that it has. */
export interface NamedHarm {
  kind: string;
  amount: number;
  type: string;
  isDirect: boolean;
}

export interface RespondProps {
  attempt: Attempt;
  target: SheetId;
  /** The move that answers with a choice. */
  choose: (choice: unknown) => Move;
}

export interface TurnLine {
  text: string;
  isOurs: boolean;
}

/** What a game adds to a linked table. All else comes from sharing the table's log. */
export interface Linking {
  /** The rolls that can be called for. */
  calls: (gameState: SheetState, table: SheetId) => readonly string[];
  /** The game's word for what makes a called roll harder, if the GM can say that too. */
  hindrance?: string;
  /** Gives a function that opens the roll builder with one of them set up. */
  useCall: (id: SheetId) => (call: string, hindrance: number) => void;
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
    types?: readonly string[];
    canBeDirect?: true;
    send: (source: SheetId, targets: Target[], harm: NamedHarm) => Move;
  };
  /** What a character of this device can do about the table's latest roll or blow. */
  Reactions?: ComponentType<{ id: SheetId }>;
  /** What the GM's foes can do about it. It takes the table's id. */
  FoeReactions?: Screen;
  /** For a choice that is more than the resolver's one-tap offers. */
  respondTo?: (attempt: Attempt) => ComponentType<RespondProps> | null;
  /** A prompt for an attempt that has been answered, while the roll that was promised is still owed. */
  FollowThrough?: ComponentType<RespondProps>;
  /** Whose turn it is, for a device that plays these characters. */
  turnLine?: (gameState: SheetState, table: SheetId, own: readonly SheetId[]) => TurnLine | null;
  /** The game's own prompts, for one character. */
  Prompts?: Screen;
}

export interface Gauge {
  look: TrackLook;
  track: Track;
}

/** What a display shows of a table, from its public sheets alone. */
export interface Displayed {
  /** Such as Fear. The first is shown largest. */
  gauges: Gauge[];
  party: { id: SheetId; name: string; gauges: Gauge[]; conditions: string[] }[];
}

/** What a game's lazy chunk gives the screens. */
export interface Game extends RollLook {
  rules: GameRules;
  /** The first character must get the given id. */
  sampleParty: (first: SheetId) => Move | Promise<Move>;
  createTable: (id: SheetId, name: string) => Move;
  /** A line about a character, to go under its name. */
  describe: (character: Sheet) => string;
  /** What a Markdown note says of a character, under that line. */
  noteOf: (character: Sheet) => Note | Promise<Note>;
  /** An ornament for the sheet head, which says nothing that the sheet does not. */
  Emblem: Screen;
  Sheet: Screen;
  /** With null, for a new character. */
  Editor: Screen<SheetId | null>;
  RollBuilder: Screen;
  /** The GM's view of a table. */
  Encounter: Screen;
  /** The same tab, for a character with no table on this device. */
  SoloEncounter: Screen;
  linking: Linking;
  displayed: (shown: SheetState, table: SheetId) => Displayed;
  /** Tracks whose ups and downs History draws, session by session. */
  charted?: readonly Charted[];
}
