import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import type { ContentRow } from '@/rules/core/content';
import type { SheetId } from '@/rules/core/ids';
import type { Part } from './text/parts';

// What a game with content of its own gives the importer.

/** A figure that the file gives, and that is built in or worked out otherwise here. */
export interface Difference {
  name: string;
  ours: string;
  theirs: string;
}

/** One line of the preview. */
export interface Found {
  kind: string;
  name: string;
  detail: string;
  /** What was assumed, or could not be carried over. */
  notes: string[];
  differences: Difference[];
}

export interface FoundRecord extends Found, Pick<ContentRow, 'id' | 'data' | 'isHomebrew'> {
  /** A built-in record has its name. */
  isBuiltIn: boolean;
}

export interface FoundCharacter extends Found {
  /** With `asWritten`, the file's figures stand where ours differ. */
  create: (id: SheetId, asWritten: boolean) => Move[];
}

/** What a game made of one file. */
export interface Reading {
  /** The name that a pack gives itself. */
  pack: string | null;
  records: FoundRecord[];
  /** Each is put together last, since its class may come in another file. It may refuse. */
  characters: { name: string; assemble: (rows: readonly ContentRow[]) => FoundCharacter }[];
  /** Each record that was left out, by name, with the reason. */
  skipped: string[];
}

/** Called after each record. It lets the page draw, when that is due. */
export type Pace = (done: number) => Promise<void> | undefined;

export interface PackRules {
  /** Null if it holds nothing of this game. A file's name can tell two lookalike kinds apart. */
  read: (parts: readonly Part[], fileName: string, pace: Pace) => Promise<Reading | null>;
  /** A stored record, with the defaults of any parts that have been added since. */
  upToDate: (row: ContentRow) => unknown;
  /** "129 adversaries" */
  count: (kind: string, count: number) => string;
  /** What new content means for the sheets that are already there. */
  attach: (gameState: SheetState, rows: readonly ContentRow[]) => Move[];
  /** Public sets of files that can be fetched in place of choosing them. */
  sources: readonly { name: string; addresses: string[] }[];
}
